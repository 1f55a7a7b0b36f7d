#include "ui/type/latex_symbols.hpp"

#include <QStringList>

namespace chaoslab::ui {

const std::map<QString, MathSymbol>& latexSymbols() {
    static const auto symbols = [] {
        std::map<QString, MathSymbol> all;
        // Each item is a name and its sign, or a name that is its own text.
        const auto add = [&](MathRole role, const QString& items) {
            for (const QString& item : items.split(' ')) {
                all[item.section('=', 0, 0)] = {item.section('=', -1), role};
            }
        };
        add(MathRole::Letter,
            "alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ iota=ι "
            "kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ varrho=ρ sigma=σ tau=τ upsilon=υ phi=ϕ varphi=φ "
            "chi=χ "
            "psi=ψ omega=ω ell=ℓ hbar=ħ");
        add(MathRole::Upright,
            "Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω infty=∞ partial=∂ "
            "nabla=∇ "
            "sum=∑ prod=∏ int=∫ degree=° circ=° prime=′ ldots=… dots=… cdots=⋯ langle=⟨ rangle=⟩ lvert=| "
            "rvert=| vert=| lfloor=⌊ rfloor=⌋ perp=⊥ parallel=∥ star=⋆ ast=* dagger=† %=% $=$ &=& #=# _=_ "
            "{={ }=} |=‖ backslash=\\");
        add(MathRole::Operator,
            "pm=± mp=∓ times=× cdot=· div=÷ approx=≈ sim=∼ simeq=≃ propto=∝ equiv=≡ ne=≠ neq=≠ le=≤ leq=≤ "
            "ge=≥ geq=≥ ll=≪ gg=≫ lt=< gt=> in=∈ to=→ rightarrow=→ leftarrow=← leftrightarrow=↔ Rightarrow=⇒ "
            "mapsto=↦ mid=| bmod=mod");
        add(MathRole::Function,
            "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp ln log lg min "
            "max lim det arg deg sup inf");
        return all;
    }();
    return symbols;
}

MathSymbol mathSymbolOf(const QString& character) {
    const QChar first = character.front();
    if (first == u'\'') {
        return {"′"};
    }
    if (QStringView(u"+-−=<>±∓×·≈≠≤≥→∝∼").contains(first)) {
        return {first == u'-' ? "−" : character, MathRole::Operator};
    }
    const bool italic = first.isLetter() && (first.script() == QChar::Script_Latin ||
                                             (first.script() == QChar::Script_Greek && first.isLower()));
    return {character, italic ? MathRole::Letter : MathRole::Upright};
}

} // namespace chaoslab::ui
