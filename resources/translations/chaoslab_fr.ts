<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>This run has none of the chart’s channels.</source>
        <translation>Cette simulation n’a aucune des grandeurs du graphique.</translation>
    </message>
    <message>
        <source>Residuals need a measurement of these channels.</source>
        <translation>Les résidus demandent des mesures de ces grandeurs.</translation>
    </message>
    <message>
        <source>Separation is measured between copies. Set Copies to 2 or more to see it.</source>
        <translation>L’écart se mesure entre copies. Réglez Copies sur 2 ou plus pour le voir.</translation>
    </message>
    <message>
        <source>Exactly zero so far, which a log scale cannot show.</source>
        <translation>Exactement zéro pour l’instant, ce qu’une échelle logarithmique ne peut pas montrer.</translation>
    </message>
    <message>
        <source>These channels have no values so far.</source>
        <translation>Ces grandeurs n’ont pas encore de valeurs.</translation>
    </message>
    <message>
        <source>Measured minus model: %1</source>
        <translation>Mesure moins modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 against %2 and %3</source>
        <translation>%1 en fonction de %2 et %3</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 au cours du temps</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Portrait de phase</translation>
    </message>
</context>
<context>
    <name>ChartContent</name>
    <message>
        <source>growth rate = %1</source>
        <translation>taux de croissance = %1</translation>
    </message>
    <message>
        <source>slope = %1</source>
        <translation>pente = %1</translation>
    </message>
    <message>
        <source>dots: measured</source>
        <translation>points&#xa0;: mesures</translation>
    </message>
    <message>
        <source>mixed units</source>
        <translation>unités diverses</translation>
    </message>
</context>
<context>
    <name>FigureAccess</name>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende détaillée</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Read-outs</source>
        <translation>Valeurs affichées</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Edit the figure</source>
        <translation>Modifier la figure</translation>
    </message>
</context>
<context>
    <name>PartForms</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Graduations</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatiques</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Décimales</translation>
    </message>
    <message>
        <source>Multiples of π</source>
        <translation>Multiples de π</translation>
    </message>
    <message>
        <source>&amp;Log scale</source>
        <translation>Échelle &amp;logarithmique</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Above the plot</source>
        <translation>Au-dessus du graphique</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>Sans légende</translation>
    </message>
    <message>
        <source>Theory curve</source>
        <translation>Courbe théorique</translation>
    </message>
    <message>
        <source>Reference line</source>
        <translation>Droite de référence</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Write it in SI units and radians, with %1 for the horizontal axis. It follows the sliders: %2.</source>
        <translation>Écrivez-la en unités SI et en radians, avec %1 pour l’axe horizontal. Elle suit les curseurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Write a number as the axis shows it, or a formula in SI units and radians that follows the sliders: %1.</source>
        <translation>Écrivez un nombre tel que l’axe l’affiche, ou une formule en unités SI et en radians qui suit les curseurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Tip, across</source>
        <translation>Pointe, abscisse</translation>
    </message>
    <message>
        <source>no arrow</source>
        <translation>sans flèche</translation>
    </message>
    <message>
        <source>Tip, up</source>
        <translation>Pointe, ordonnée</translation>
    </message>
    <message>
        <source>$\theta_1^2$ gives mathematics. Leave it empty for none.</source>
        <translation>$\theta_1^2$ donne des mathématiques. Laissez vide pour ne rien mettre.</translation>
    </message>
    <message>
        <source>$\theta_1^2$ gives mathematics. You can drag the note, and the tip of its arrow.</source>
        <translation>$\theta_1^2$ donne des mathématiques. Vous pouvez faire glisser la note et la pointe de sa flèche.</translation>
    </message>
</context>
<context>
    <name>Presets and lessons</name>
    <message>
        <source>The butterfly effect</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>L’effet papillon</translation>
    </message>
    <message>
        <source>Can the flap of a butterfly&apos;s wings in Brazil set off a tornado in Texas? Edward Lorenz&apos;s question has an answer, and two rods and two weights are enough to find it.

You will start pendulums almost alike, time how long they stay alike, and see why a better measurement buys so little.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: notes</extracomment>
        <translation>Le battement d’ailes d’un papillon au Brésil peut-il déclencher une tornade au Texas&#xa0;? La question d’Edward Lorenz a une réponse, et deux tiges et deux boules suffisent pour la trouver.

Vous allez lancer des pendules presque de la même façon, mesurer combien de temps ils restent semblables, et voir pourquoi une meilleure mesure rapporte si peu.</translation>
    </message>
    <message>
        <source>Nothing is random</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Rien n’est aléatoire</translation>
    </message>
    <message>
        <source>Two pendulums hang here, one exactly behind the other. Both arms of each are let go from 120°. There is no friction, no draught and no dice: only Newton&apos;s laws.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Il y a ici deux pendules, l’un exactement derrière l’autre. Les deux bras de chacun sont lâchés à 120°. Ni frottement, ni courant d’air, ni coup de dés&#xa0;: seulement les lois de Newton.</translation>
    </message>
    <message>
        <source>The motion will look wild. Will the two do the same wild thing?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>Le mouvement va sembler désordonné. Les deux pendules feront-ils exactement la même chose&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, swing for swing, for ever. The same start always gives the same future: the pendulum is **deterministic**. Whatever goes wrong next, chance is not to blame.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Oui, oscillation après oscillation, indéfiniment. Le même départ donne toujours le même avenir&#xa0;: le pendule est **déterministe**. Quoi qu’il arrive ensuite, le hasard n’y sera pour rien.</translation>
    </message>
    <message>
        <source>A small slip, a small swing</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Petit écart, petite amplitude</translation>
    </message>
    <message>
        <source>No hand can repeat a start exactly. Both pendulums now start low, at 20°, but one upper arm is 0.1° too high. That moves the bobs by less than 2&#xa0;mm.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Aucune main ne sait refaire exactement le même départ. Les deux pendules partent maintenant de bas, à 20°, mais l’un des bras du haut est 0,1° trop haut. Cela déplace les boules de moins de 2&#xa0;mm.</translation>
    </message>
    <message>
        <source>How far apart will the lower bobs get: millimetres, centimetres or metres?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>De combien les boules du bas vont-elles s’écarter&#xa0;: des millimètres, des centimètres ou des mètres&#xa0;?</translation>
    </message>
    <message>
        <source>Millimetres: about 3&#xa0;mm at the worst. A small cause has a small effect, as everyday life teaches us to expect. *Separation*, which measures the difference in angles and rates together, stays level.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Des millimètres&#xa0;: environ 3&#xa0;mm au pire. Une petite cause a un petit effet, comme la vie courante nous y a habitués. L’*Écart*, qui mesure à la fois la différence des angles et celle des vitesses, reste stable.</translation>
    </message>
    <message>
        <source>The same slip, a big swing</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Même écart, grande amplitude</translation>
    </message>
    <message>
        <source>The slip is the same 0.1°, but the arms start from 120° again.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>L’écart est toujours de 0,1°, mais les bras partent de nouveau de 120°.</translation>
    </message>
    <message>
        <source>Millimetres, centimetres or metres? Call out when you can see two pendulums.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>Des millimètres, des centimètres ou des mètres&#xa0;? Dites-le dès que vous voyez deux pendules.</translation>
    </message>
    <message>
        <source>Metres. The lower bobs are 10&#xa0;cm apart after 5.6&#xa0;s, and soon each goes its own way. This is **sensitive dependence on the start**, the mark of chaos.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Des mètres. Les boules du bas sont à 10&#xa0;cm l’une de l’autre après 5,6&#xa0;s, et bientôt chacune suit son chemin. C’est la **sensibilité aux conditions initiales**, la signature du chaos.</translation>
    </message>
    <message>
        <source>A thousand times more careful</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Mille fois plus soigneux</translation>
    </message>
    <message>
        <source>The slip is now 0.0001°. It moves the bobs by 0.002&#xa0;mm, the length of a bacterium.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>L’écart est maintenant de 0,0001°. Il déplace les boules de 0,002&#xa0;mm, la longueur d’une bactérie.</translation>
    </message>
    <message>
        <source>The last pair agreed for 5.6&#xa0;s. Will this one agree for an hour and a half, a minute, or ten seconds?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>Les deux précédents sont restés ensemble 5,6&#xa0;s. Ceux-ci le resteront-ils une heure et demie, une minute, ou dix secondes&#xa0;?</translation>
    </message>
    <message>
        <source>For 9.8&#xa0;s. A thousand times the care did not even double the time.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Pendant 9,8&#xa0;s. Mille fois plus de soin n’a même pas doublé la durée.</translation>
    </message>
    <message>
        <source>And a thousand times again</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Et mille fois plus encore</translation>
    </message>
    <message>
        <source>Now the bobs start 2 nanometres apart, a row of a few atoms. Watch *Separation*: each step up its scale multiplies the difference by the same factor.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Les boules partent maintenant à 2&#xa0;nanomètres l’une de l’autre, soit une rangée de quelques atomes. Observez l’*Écart*&#xa0;: chaque graduation de son échelle multiplie la différence par le même facteur.</translation>
    </message>
    <message>
        <source>First 5.6&#xa0;s, then 9.8&#xa0;s. What comes next?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>D’abord 5,6&#xa0;s, puis 9,8&#xa0;s. Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>14.1&#xa0;s. Each factor of a thousand **adds** the same 4.3&#xa0;s. The chart shows why: a straight climb on this scale is exponential growth. The difference doubles about every 0.4&#xa0;s, however small it is.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>14,1&#xa0;s. Chaque facteur mille **ajoute** les mêmes 4,3&#xa0;s. Le graphique montre pourquoi&#xa0;: sur cette échelle, une droite qui monte est une croissance exponentielle. La différence double environ toutes les 0,4&#xa0;s, si petite soit-elle.</translation>
    </message>
    <message>
        <source>A forecast</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Une prévision</translation>
    </message>
    <message>
        <source>Forecasters do not know today&apos;s weather exactly, so they run many copies of it, each slightly different. Here are 100 pendulums, each 0.00001° above the last.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Les météorologues ne connaissent pas exactement le temps qu’il fait aujourd’hui&#xa0;: ils en simulent donc de nombreuses copies, toutes un peu différentes. Voici 100 pendules, chacun 0,00001° plus haut que le précédent.</translation>
    </message>
    <message>
        <source>What will the crowd look like when the forecast is good, and when it is worthless?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>À quoi ressemblera l’ensemble quand la prévision est bonne, et quand elle ne vaut plus rien&#xa0;?</translation>
    </message>
    <message>
        <source>While the copies move as one, you can trust any of them. When they fan out, no one of them is better than another. The crowd cannot see further ahead, but it **knows when it does not know**.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Tant que les copies n’en font qu’une, on peut se fier à n’importe laquelle. Quand elles s’ouvrent en éventail, aucune ne vaut mieux qu’une autre. L’ensemble ne voit pas plus loin, mais il **sait quand il ne sait pas**.</translation>
    </message>
    <message>
        <source>Lorenz&apos;s butterfly</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title</extracomment>
        <translation>Le papillon de Lorenz</translation>
    </message>
    <message>
        <source>Lorenz met the effect in a toy model of rising warm air. Each point in this space is one state of its weather. The dot is really 1000 of them, packed close.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Lorenz a découvert cet effet dans un modèle très simplifié d’air chaud qui monte. Chaque point de cet espace est un état de sa météo. La tache en contient en réalité 1000, très serrés.</translation>
    </message>
    <message>
        <source>The dot will burst. Will the points scatter all over the space?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: question</extracomment>
        <translation>La tache va éclater. Les points vont-ils se disperser dans tout l’espace&#xa0;?</translation>
    </message>
    <message>
        <source>No: they spread over one shape with two wings, the **strange attractor**, and never leave it. Where a point will be is unknown, but the shape is certain. That is the difference between weather and climate.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: ils se répartissent sur une seule figure à deux ailes, l’**attracteur étrange**, et ne la quittent jamais. On ignore où sera un point, mais la figure est certaine. C’est toute la différence entre la météo et le climat.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: title
----------
lessons/02-bouncing-ball.chaoslab: title
----------
lessons/03-energy.chaoslab: title
----------
lessons/04-swings.chaoslab: title
----------
lessons/05-phase-portraits.chaoslab: title
----------
lessons/19-step-size.chaoslab: title
----------
lessons/21-own-system.chaoslab: title</extracomment>
        <translation>À vous</translation>
    </message>
    <message>
        <source>From normal modes to chaos</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Des modes propres au chaos</translation>
    </message>
    <message>
        <source>A double pendulum that swings gently is as orderly as a chord of two notes. Swing it hard, and it is noise.

You will find the two notes, mix them, and then turn up the energy until the chord breaks.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: notes</extracomment>
        <translation>Un pendule double qui oscille doucement est aussi ordonné qu’un accord de deux notes. Lancez-le fort, et ce n’est plus que du bruit.

Vous allez trouver les deux notes, les mélanger, puis augmenter l’énergie jusqu’à ce que l’accord se brise.</translation>
    </message>
    <message>
        <source>What shape will that chart draw: a line, a loop or a tangle?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Quelle figure ce graphique va-t-il dessiner&#xa0;: un segment, une boucle ou un enchevêtrement&#xa0;?</translation>
    </message>
    <message>
        <source>A line. The arms keep in step and in proportion, and repeat every 2.62&#xa0;s. A motion in which everything swings at one frequency is a **normal mode**.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Un segment. Les bras restent en phase et dans le même rapport, et se répètent toutes les 2,62&#xa0;s. Un mouvement où tout oscille à une même fréquence est un **mode propre**.</translation>
    </message>
    <message>
        <source>The same angles, but the lower arm starts on the other side, at −7.07°.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Les mêmes angles, mais le bras du bas part de l’autre côté, à −7,07°.</translation>
    </message>
    <message>
        <source>Will it swing faster than before, slower, or just as fast?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Va-t-il osciller plus vite qu’avant, moins vite, ou aussi vite&#xa0;?</translation>
    </message>
    <message>
        <source>Both at once</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Les deux à la fois</translation>
    </message>
    <message>
        <source>Add the two starts: the upper arm at 5° + 5° = 10°, and the lower one hanging straight down.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Additionnons les deux départs&#xa0;: le bras du haut à 5° + 5° = 10°, et celui du bas à la verticale.</translation>
    </message>
    <message>
        <source>Will this be a third kind of motion, or something that you have seen?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Sera-ce un troisième type de mouvement, ou quelque chose que vous avez déjà vu&#xa0;?</translation>
    </message>
    <message>
        <source>It is the two modes **added together**. The curve slides along both lines at once and fills a parallelogram. It does not repeat, because the two periods do not fit into each other, yet it is not chaos.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>C’est la **superposition** des deux modes. La courbe glisse le long des deux segments à la fois et remplit un parallélogramme. Elle ne se répète pas, car les deux périodes ne sont pas commensurables, et pourtant ce n’est pas du chaos.</translation>
    </message>
    <message>
        <source>Two notes</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Deux notes</translation>
    </message>
    <message>
        <source>A *power spectrum* takes a motion apart into its frequencies, as an ear does with a chord. We will take the spectrum of the motion that you have just seen.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Un *spectre de puissance* décompose un mouvement en fréquences, comme l’oreille le fait d’un accord. Nous allons calculer le spectre du mouvement que vous venez de voir.</translation>
    </message>
    <message>
        <source>The periods were 2.62&#xa0;s and 1.1&#xa0;s. At which frequencies should the two tallest peaks stand?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Les périodes étaient de 2,62&#xa0;s et 1,1&#xa0;s. À quelles fréquences attendez-vous les deux plus hauts pics&#xa0;?</translation>
    </message>
    <message>
        <source>At one over each: 0.38&#xa0;Hz and 0.9&#xa0;Hz. The scale is logarithmic, so the other peaks are far weaker. They are sums and differences of these two, and appear because 10° is not quite a small angle.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>À l’inverse de chacune&#xa0;: 0,38&#xa0;Hz et 0,9&#xa0;Hz. L’échelle est logarithmique&#xa0;: les autres pics sont donc bien plus faibles. Ce sont des sommes et des différences de ces deux fréquences, qui apparaissent parce que 10° n’est pas tout à fait un petit angle.</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Plus fort</translation>
    </message>
    <message>
        <source>The slow mode again, but from 45° and 63.6°. There are 20 pendulums here, each 0.001° above the last.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>De nouveau le mode lent, mais depuis 45° et 63,6°. Il y a ici 20 pendules, chacun 0,001° plus haut que le précédent.</translation>
    </message>
    <message>
        <source>Does the mode survive? Does the period stay at 2.62&#xa0;s?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Le mode survit-il&#xa0;? La période reste-t-elle de 2,62&#xa0;s&#xa0;?</translation>
    </message>
    <message>
        <source>Too loud</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Trop fort</translation>
    </message>
    <message>
        <source>Twice as far out again: 90° and 127°, with the same 20 copies.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Des angles encore deux fois plus grands&#xa0;: 90° et 127°, avec les mêmes 20 copies.</translation>
    </message>
    <message>
        <source>Will the line bend a little more, or will something new happen?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Le segment va-t-il se courber un peu plus, ou va-t-il se passer quelque chose de nouveau&#xa0;?</translation>
    </message>
    <message>
        <source>The line becomes a tangle, the lower arm goes over the top, and the copies scatter. Nothing is left of the modes: this is **chaos**.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Le segment devient un enchevêtrement, le bras du bas fait des tours complets, et les copies se dispersent. Il ne reste rien des modes&#xa0;: c’est le **chaos**.</translation>
    </message>
    <message>
        <source>The sound of chaos</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Le son du chaos</translation>
    </message>
    <message>
        <source>Now we take the spectrum of that tangle.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Calculons maintenant le spectre de cet enchevêtrement.</translation>
    </message>
    <message>
        <source>Will the two notes still stand out? Will there be more notes, or something else?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>Les deux notes vont-elles encore ressortir&#xa0;? Y aura-t-il plus de notes, ou autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>The sharp peaks have melted into one broad slope: every frequency is present, as in the hiss of a waterfall. Sharp lines mean order, and a **continuous spectrum** is a sign of chaos.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Les pics fins ont fondu en une large pente&#xa0;: toutes les fréquences sont présentes, comme dans le bruit d’une cascade. Des raies fines signalent l’ordre, et un **spectre continu** est un signe de chaos.</translation>
    </message>
    <message>
        <source>Where does it break?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Où est la rupture&#xa0;?</translation>
    </message>
    <message>
        <source>Where the energy goes</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Où passe l’énergie</translation>
    </message>
    <message>
        <source>Nobody can say where a double pendulum will be in a minute. Yet one number about it is known for all time.

You will follow its energy from height into motion, from bob to bob and into heat, and use it to prove what the pendulum can never do.</source>
        <extracomment>lessons/03-energy.chaoslab: notes</extracomment>
        <translation>Personne ne peut dire où sera un pendule double dans une minute. Pourtant, l’une de ses grandeurs est connue pour toujours.

Vous allez suivre son énergie, de la hauteur au mouvement, d’une boule à l’autre et jusqu’à la chaleur, puis vous en servir pour démontrer ce que le pendule ne pourra jamais faire.</translation>
    </message>
    <message>
        <source>From height into motion</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>De la hauteur au mouvement</translation>
    </message>
    <message>
        <source>Two bobs of 1&#xa0;kg on arms of 1&#xa0;m are held level with the pivot. One is 1&#xa0;m above its lowest place and the other 2&#xa0;m, so with g&#xa0;=&#xa0;9.81&#xa0;m/s² they hold 29.4&#xa0;J of potential energy, U.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Deux boules de 1&#xa0;kg, sur des bras de 1&#xa0;m, sont tenues à la hauteur du pivot. L’une est 1&#xa0;m au-dessus de sa position la plus basse, et l’autre 2&#xa0;m&#xa0;: avec g = 9,81&#xa0;m/s², elles possèdent donc 29,4&#xa0;J d’énergie potentielle, U.</translation>
    </message>
    <message>
        <source>How much kinetic energy, K, will they have at the bottom of the swing?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Quelle énergie cinétique, K, auront-elles au point le plus bas&#xa0;?</translation>
    </message>
    <message>
        <source>29.3&#xa0;J: nearly all of it. The rest is still potential, because the two bobs do not reach the bottom at quite the same moment. The **sum** of the two energies has not moved.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>29,3&#xa0;J&#xa0;: presque tout. Le reste est encore potentiel, car les deux boules n’arrivent pas en bas tout à fait au même instant. La **somme** des deux énergies n’a pas bougé.</translation>
    </message>
    <message>
        <source>Higher than it started?</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Plus haut qu’au départ&#xa0;?</translation>
    </message>
    <message>
        <source>A single pendulum never climbs above the height from which it was let go. Both these bobs started level with the pivot.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Un pendule simple ne monte jamais plus haut que le point d’où on l’a lâché. Ces deux boules sont parties à la hauteur du pivot.</translation>
    </message>
    <message>
        <source>Can the lower bob ever rise above the pivot?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>La boule du bas peut-elle monter au-dessus du pivot&#xa0;?</translation>
    </message>
    <message>
        <source>It can: here it is, 0.19&#xa0;m above. But the upper bob is 0.19&#xa0;m below. Energy is conserved for the **whole**, not for each part, and the arm carries it from one bob to the other.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Oui&#xa0;: la voici 0,19&#xa0;m au-dessus. Mais la boule du haut est 0,19&#xa0;m au-dessous. L’énergie se conserve pour l’**ensemble**, pas pour chaque partie, et le bras la transmet d’une boule à l’autre.</translation>
    </message>
    <message>
        <source>The upper bob now has 10&#xa0;kg. The lower one, of 1&#xa0;kg, can drop 2&#xa0;m at most. In free fall that would bring it to 6.3&#xa0;m/s.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>La boule du haut a maintenant une masse de 10&#xa0;kg. Celle du bas, de 1&#xa0;kg, peut descendre de 2&#xa0;m au plus. En chute libre, elle atteindrait ainsi 6,3&#xa0;m/s.</translation>
    </message>
    <message>
        <source>Will it get faster than that?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Ira-t-elle plus vite que cela&#xa0;?</translation>
    </message>
    <message>
        <source>Much faster: 10.7&#xa0;m/s in its first swing. The heavy bob hands over some of its energy, and a little is a lot for a light one. A whip cracks for the same reason.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Bien plus vite&#xa0;: 10,7&#xa0;m/s dès sa première oscillation. La boule lourde cède une partie de son énergie, et c’est beaucoup pour une boule légère. Un fouet claque pour la même raison.</translation>
    </message>
    <message>
        <source>The bobs are equal again, and the upper arm starts at 85°, which gives 17.9&#xa0;J. The cheapest way over the top is for the lower bob to rise 2&#xa0;m while the upper one hangs.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Les boules sont de nouveau identiques, et le bras du haut part de 85°, ce qui donne 17,9&#xa0;J. La façon la moins coûteuse de faire un tour complet est de monter la boule du bas de 2&#xa0;m, celle du haut restant en bas.</translation>
    </message>
    <message>
        <source>If you waited a year, would an arm ever flip over?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Si vous attendiez un an, un bras finirait-il par se retourner&#xa0;?</translation>
    </message>
    <message>
        <source>Never. A flip costs at least 19.6&#xa0;J, and the pendulum has 17.9&#xa0;J. You need not follow the motion to know it: **a conservation law sees further than any forecast.**</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Jamais. Un retournement coûte au moins 19,6&#xa0;J, et le pendule a 17,9&#xa0;J. Inutile de suivre le mouvement pour le savoir&#xa0;: **une loi de conservation voit plus loin que toute prévision.**</translation>
    </message>
    <message>
        <source>Into the air</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Dans l’air</translation>
    </message>
    <message>
        <source>Back to the level start and its 29.4&#xa0;J, but now the air resists.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Revenons au départ à l’horizontale et à ses 29,4&#xa0;J, mais cette fois l’air résiste.</translation>
    </message>
    <message>
        <source>The swinging will die away. What happens to the top line of the ledger, which adds up every kind of energy?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Les oscillations vont s’amortir. Que devient la courbe du haut du bilan, qui additionne toutes les formes d’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>It stays level. After 20&#xa0;s, 29.2&#xa0;J has become **heat**, Q, and the rest is on its way. Energy is never used up. It is only spread so thinly that it can no longer swing a pendulum.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Elle reste horizontale. Après 20&#xa0;s, 29,2&#xa0;J sont devenus de la **chaleur**, Q, et le reste va suivre. L’énergie ne disparaît jamais. Elle se disperse seulement au point de ne plus pouvoir faire osciller un pendule.</translation>
    </message>
    <message>
        <source>Thicker air</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Un air plus épais</translation>
    </message>
    <message>
        <source>This pendulum has 4 times the air resistance. The ghost behind it is the last step&apos;s.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Ce pendule subit 4 fois plus de résistance de l’air. Le fantôme derrière lui est celui de l’étape précédente.</translation>
    </message>
    <message>
        <source>When both have come to rest, which will have made more heat?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Quand tous deux seront au repos, lequel aura produit le plus de chaleur&#xa0;?</translation>
    </message>
    <message>
        <source>Neither: each makes 29.4&#xa0;J, all that it had. Friction decides **how soon** the energy turns into heat, and not how much.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Aucun&#xa0;: chacun produit 29,4&#xa0;J, tout ce qu’il avait. Le frottement décide **à quelle vitesse** l’énergie devient chaleur, pas en quelle quantité.</translation>
    </message>
    <message>
        <source>The skater&apos;s trick</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>L’astuce de la patineuse</translation>
    </message>
    <message>
        <source>No air now, and a gentle swing with 5.2&#xa0;J. As it passes the bottom, a winch will suddenly haul the lower arm in to half its length.</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Plus d’air, et une oscillation douce de 5,2&#xa0;J. Au passage par le point bas, un treuil va brusquement raccourcir de moitié le bras du bas.</translation>
    </message>
    <message>
        <source>Will the pendulum have more energy afterwards, less, or the same?</source>
        <extracomment>lessons/03-energy.chaoslab: question</extracomment>
        <translation>Le pendule aura-t-il ensuite plus d’énergie, moins, ou autant&#xa0;?</translation>
    </message>
    <message>
        <source>More: 19.8&#xa0;J. The winch pulled against the tension in the arm, and did 14.6&#xa0;J of **work**, W. Take the work away, as the ledger does, and the line is level again. A child pumps a swing in this way.</source>
        <extracomment>lessons/03-energy.chaoslab: answer</extracomment>
        <translation>Plus&#xa0;: 19,8&#xa0;J. Le treuil a tiré contre la tension du bras, et a fourni un **travail** W de 14,6&#xa0;J. Retranchez ce travail, comme le fait le bilan, et la courbe redevient horizontale. C’est ainsi qu’un enfant prend de l’élan sur une balançoire.</translation>
    </message>
    <message>
        <source>Now you are the winch. Drag a bob while it swings, and watch your work, W, in the ledger.

Can you make your work negative? Can you bring the pendulum to rest? Can you find any way at all to bend the line of energy + heat − work?</source>
        <extracomment>lessons/03-energy.chaoslab: text</extracomment>
        <translation>Le treuil, maintenant, c’est vous. Tirez une boule pendant qu’elle oscille, et observez votre travail, W, dans le bilan.

Pouvez-vous fournir un travail négatif&#xa0;? Amener le pendule au repos&#xa0;? Trouver le moindre moyen d’infléchir la courbe énergie + chaleur − travail&#xa0;?</translation>
    </message>
    <message>
        <source>Why the step size matters</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Pourquoi le pas de temps compte</translation>
    </message>
    <message>
        <source>A computer cannot follow a motion smoothly. It jumps ahead in small steps of time, and every jump is slightly wrong.

You will catch a simulation making energy out of nothing, find two cures, and learn how to test any simulation, this one included.</source>
        <extracomment>lessons/19-step-size.chaoslab: notes</extracomment>
        <translation>Un ordinateur ne peut pas suivre un mouvement continûment. Il avance par petits pas de temps, et chaque pas est légèrement faux.

Vous allez surprendre une simulation à créer de l’énergie à partir de rien, trouver deux remèdes, et apprendre à tester n’importe quelle simulation, celle-ci comprise.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>La bonne réponse</translation>
    </message>
    <message>
        <source>A ball on a spring, with no gravity and no friction, is thrown sideways at 2&#xa0;m/s from 1&#xa0;m away. This run is computed with great care, so that we know the truth.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Une balle attachée à un ressort, sans pesanteur ni frottement, est lancée de côté à 2&#xa0;m/s, à 1&#xa0;m de l’attache. Cette simulation est calculée avec grand soin, pour que nous connaissions la vérité.</translation>
    </message>
    <message>
        <source>What path will it take, and what will its energy do?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>Quelle sera sa trajectoire, et que fera son énergie&#xa0;?</translation>
    </message>
    <message>
        <source>A circle, once round in 3.14&#xa0;s, with a constant 0.4&#xa0;J. Any method that tells us otherwise is wrong, and we can measure by how much.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Un cercle, parcouru en 3,14&#xa0;s, avec une énergie constante de 0,4&#xa0;J. Toute méthode qui dit autre chose se trompe, et nous pouvons mesurer de combien.</translation>
    </message>
    <message>
        <source>Euler&apos;s method</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>La méthode d’Euler</translation>
    </message>
    <message>
        <source>The simplest recipe: keep the present velocity and force for a short time, move, and look again. Here each step lasts 0.05&#xa0;s.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>La recette la plus simple&#xa0;: garder un court instant la vitesse et la force actuelles, avancer, puis recommencer. Ici, chaque pas dure 0,05&#xa0;s.</translation>
    </message>
    <message>
        <source>Each step goes straight along the tangent. Will the ball stay on the circle, spiral in or spiral out?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>Chaque pas suit la tangente en ligne droite. La balle va-t-elle rester sur le cercle, ou partir en spirale vers l’intérieur ou l’extérieur&#xa0;?</translation>
    </message>
    <message>
        <source>Out, since a tangent always leaves its circle. Each step adds just 1% to the energy, but like interest it compounds: after 100 steps there is 2.7 times as much, all made from nothing.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Vers l’extérieur, car une tangente quitte toujours son cercle. Chaque pas n’ajoute que 1&#xa0;% d’énergie, mais comme des intérêts composés&#xa0;: après 100 pas, il y en a 2,7 fois plus, créée à partir de rien.</translation>
    </message>
    <message>
        <source>Smaller steps</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Des pas plus petits</translation>
    </message>
    <message>
        <source>The step is now ten times shorter, 0.005&#xa0;s, so the computer works ten times as hard. The ghost is the last step&apos;s ball.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Le pas est maintenant dix fois plus court, 0,005&#xa0;s&#xa0;: l’ordinateur travaille donc dix fois plus. Le fantôme est la balle de l’étape précédente.</translation>
    </message>
    <message>
        <source>After 5&#xa0;s, will the false energy be gone?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>Après 5&#xa0;s, la fausse énergie aura-t-elle disparu&#xa0;?</translation>
    </message>
    <message>
        <source>No: it has gained 10.5%. Each step is a hundred times better, but there are ten times as many. Euler&apos;s method is of **first order**: once the error is small, each further digit costs ten times the work.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: la balle a gagné 10,5&#xa0;%. Chaque pas est cent fois meilleur, mais il y en a dix fois plus. La méthode d’Euler est du **premier ordre**&#xa0;: une fois l’erreur petite, chaque chiffre de plus coûte dix fois plus de calculs.</translation>
    </message>
    <message>
        <source>Swap two lines</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Échanger deux lignes</translation>
    </message>
    <message>
        <source>Back to the long step of 0.05&#xa0;s, with one change: update the velocity first, and move with the **new** one. This is *semi-implicit Euler*, which most games use.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Revenons au grand pas de 0,05&#xa0;s, avec un seul changement&#xa0;: on met d’abord à jour la vitesse, puis on avance avec la **nouvelle**. C’est la méthode d’*Euler semi-implicite*, celle de la plupart des jeux vidéo.</translation>
    </message>
    <message>
        <source>It is no more work than before. Can it make much difference?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>Cela ne demande pas plus de calculs. La différence peut-elle être grande&#xa0;?</translation>
    </message>
    <message>
        <source>All the difference. The circle is slightly squashed, but the errors cancel on each turn, and here the energy never strays by more than 0.5%. The **kind** of error matters as much as its size.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Cela change tout. Le cercle est un peu aplati, mais les erreurs se compensent à chaque tour, et ici l’énergie ne s’écarte jamais de plus de 0,5&#xa0;%. La **nature** de l’erreur compte autant que sa taille.</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Regarder avant de sauter</translation>
    </message>
    <message>
        <source>The *Runge–Kutta* method tries the force four times within each step of 0.05&#xa0;s, and takes a weighted mean. The ghost spends the same work on Euler steps of 0.0125&#xa0;s.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>La méthode de *Runge–Kutta* évalue la force quatre fois dans chaque pas de 0,05&#xa0;s, et en fait une moyenne pondérée. Le fantôme consacre autant de calculs à des pas d’Euler de 0,0125&#xa0;s.</translation>
    </message>
    <message>
        <source>The work is equal. Will Runge–Kutta be twice as good, ten times, or more?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>À calculs égaux, Runge–Kutta sera-t-elle deux fois meilleure, dix fois, ou davantage&#xa0;?</translation>
    </message>
    <message>
        <source>Euler&apos;s energy is off by 28%, and Runge–Kutta&apos;s by 0.00014%: about 200000 times less. **A better method beats a faster computer.**</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>L’erreur sur l’énergie est de 28&#xa0;% pour Euler, et de 0,00014&#xa0;% pour Runge–Kutta&#xa0;: environ 200&#xa0;000 fois moins. **Une meilleure méthode vaut mieux qu’un ordinateur plus rapide.**</translation>
    </message>
    <message>
        <source>A chaotic pendulum, computed twice by Runge–Kutta: with steps of 0.01&#xa0;s and of 0.005&#xa0;s. The starts are exactly the same.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Un pendule chaotique, calculé deux fois par Runge–Kutta&#xa0;: avec des pas de 0,01&#xa0;s et de 0,005&#xa0;s. Les départs sont exactement les mêmes.</translation>
    </message>
    <message>
        <source>Both runs will keep their energy to within 0.01%. Does that mean that they will agree?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>Les deux simulations conserveront leur énergie à 0,01&#xa0;% près. Seront-elles d’accord pour autant&#xa0;?</translation>
    </message>
    <message>
        <source>No. After 10&#xa0;s the lower bobs are 10&#xa0;cm apart, and then they part for good. Chaos magnifies a step&apos;s error as it would a draught. A steady energy is **necessary, but is no proof**.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Non. Après 10&#xa0;s, les boules du bas sont à 10&#xa0;cm l’une de l’autre, puis elles se séparent pour de bon. Le chaos amplifie l’erreur d’un pas comme il le ferait d’un courant d’air. Une énergie constante est **nécessaire, mais ne prouve rien**.</translation>
    </message>
    <message>
        <source>How far can you trust it?</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Jusqu’où faire confiance&#xa0;?</translation>
    </message>
    <message>
        <source>That was the test to remember: **shorten the step, run again, and believe only the part that does not change.** Now both steps are ten times shorter: 0.001&#xa0;s and 0.0005&#xa0;s.</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Voilà le test à retenir&#xa0;: **réduisez le pas, relancez, et ne croyez que la partie qui ne change pas.** Les deux pas sont maintenant dix fois plus courts&#xa0;: 0,001&#xa0;s et 0,0005&#xa0;s.</translation>
    </message>
    <message>
        <source>Runge–Kutta&apos;s error shrinks at least ten thousandfold. How long will the two agree now?</source>
        <extracomment>lessons/19-step-size.chaoslab: question</extracomment>
        <translation>L’erreur de Runge–Kutta est divisée par dix mille au moins. Combien de temps les deux simulations seront-elles d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>For 15&#xa0;s. No step is short enough to follow chaos for ever, so an honest simulation says how far it can be trusted. This one marks that time on its timeline.</source>
        <extracomment>lessons/19-step-size.chaoslab: answer</extracomment>
        <translation>Pendant 15&#xa0;s. Aucun pas n’est assez court pour suivre le chaos indéfiniment&#xa0;: une simulation honnête dit donc jusqu’où on peut lui faire confiance. Celle-ci marque cet instant sur sa frise du temps.</translation>
    </message>
    <message>
        <source>Opening the wheel&apos;s tap</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Ouvrir le robinet de la roue</translation>
    </message>
    <message>
        <source>Water sprays onto a wheel of leaking buckets. The flow is perfectly steady, and there is just one thing to change: how far the tap is open.

You will see the wheel stand, turn, and lose its mind, and then meet one more surprise.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: notes</extracomment>
        <translation>De l’eau tombe en pluie sur une roue à godets percés. Le débit est parfaitement constant, et il n’y a qu’une chose à changer&#xa0;: l’ouverture du robinet.

Vous verrez la roue s’arrêter, tourner, perdre la tête, puis vous aurez encore une surprise.</translation>
    </message>
    <message>
        <source>A trickle</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Un filet d’eau</translation>
    </message>
    <message>
        <source>The tap gives 2 grams a second, mostly to the upper buckets, so the wheel is top-heavy. A brake resists its turning. We give it a small push clockwise.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Le robinet débite 2&#xa0;grammes par seconde, surtout dans les godets du haut&#xa0;: la roue est donc plus lourde en haut. Un frein s’oppose à sa rotation. Nous lui donnons une petite poussée dans le sens horaire.</translation>
    </message>
    <message>
        <source>Will it keep turning?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Va-t-elle continuer à tourner&#xa0;?</translation>
    </message>
    <message>
        <source>A steady stream</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Un débit modéré</translation>
    </message>
    <message>
        <source>Will it stop, speed up for ever, or settle at one speed?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Va-t-elle s’arrêter, accélérer sans fin, ou se stabiliser à une certaine vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>It settles at 16° a second. Buckets go down full and come up emptier, so one side stays heavier. If it turned faster, each would catch less and keep it longer, and the two sides would even out.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Elle se stabilise à 16° par seconde. Les godets descendent pleins et remontent plus vides&#xa0;: un côté reste donc plus lourd. Si elle tournait plus vite, chacun recevrait moins d’eau et la porterait plus loin, et les deux côtés s’équilibreraient.</translation>
    </message>
    <message>
        <source>Which way?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Dans quel sens&#xa0;?</translation>
    </message>
    <message>
        <source>The wheel and the spray are the same on the left as on the right. This time the push is anticlockwise, and 200 times weaker. The ghost wheel has the old push.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>La roue et la pluie sont les mêmes à gauche et à droite. Cette fois, la poussée est dans le sens antihoraire, et 200 fois plus faible. La roue fantôme reçoit l’ancienne poussée.</translation>
    </message>
    <message>
        <source>Which way will it end up turning, and how fast?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Dans quel sens finira-t-elle par tourner, et à quelle vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>Anticlockwise, at the same 16° a second. The tap sets the speed, but the slightest nudge picks the direction. One state of rest has split into two of motion: a **bifurcation**.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Dans le sens antihoraire, toujours à 16° par seconde. Le robinet fixe la vitesse, mais la moindre pichenette choisit le sens. Un état de repos s’est scindé en deux états de mouvement&#xa0;: c’est une **bifurcation**.</translation>
    </message>
    <message>
        <source>More water</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Plus d’eau</translation>
    </message>
    <message>
        <source>Will it turn three times as fast? Will it settle sooner, or later?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Tournera-t-elle trois fois plus vite&#xa0;? Se stabilisera-t-elle plus tôt, ou plus tard&#xa0;?</translation>
    </message>
    <message>
        <source>Only twice as fast, at 32° a second, and it wobbles for much longer. It overshoots, carries water up the far side, slows, and overshoots again. The fading wobble is a warning.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Seulement deux fois plus vite, à 32° par seconde, et sa vitesse oscille bien plus longtemps. Elle s’emballe, remonte de l’eau de l’autre côté, ralentit, puis s’emballe de nouveau. Cette oscillation qui s’amortit est un avertissement.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Grand ouvert</translation>
    </message>
    <message>
        <source>Will the wheel settle at a still higher speed?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>La roue va-t-elle se stabiliser à une vitesse encore plus grande&#xa0;?</translation>
    </message>
    <message>
        <source>It never settles. From 53 grams a second the wobble grows instead of fading, until full buckets fail to get over the top and the wheel turns back. It has reversed 11 times in 120&#xa0;s, at no regular interval: **chaos**.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Elle ne se stabilise jamais. À partir de 53&#xa0;grammes par seconde, l’oscillation grandit au lieu de s’amortir, jusqu’à ce que des godets pleins ne passent plus le sommet et que la roue reparte en arrière. Elle a changé de sens 11 fois en 120&#xa0;s, sans aucune régularité&#xa0;: c’est le **chaos**.</translation>
    </message>
    <message>
        <source>Can you call the next turn?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Prévoir la prochaine inversion&#xa0;?</translation>
    </message>
    <message>
        <source>Two such wheels, with pushes of 10° and 10.01° a second.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Deux roues comme celle-ci, lancées à 10° et à 10,01° par seconde.</translation>
    </message>
    <message>
        <source>Will they reverse at the same moments?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Changeront-elles de sens aux mêmes instants&#xa0;?</translation>
    </message>
    <message>
        <source>At first. But after 63&#xa0;s their rates differ by as much as the whole push, and from then on one says nothing about the other. Still, both draw the same two-winged figure with their water&apos;s centre of mass.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Au début. Mais après 63&#xa0;s, leurs vitesses diffèrent d’autant que la poussée tout entière, et dès lors l’une ne dit plus rien de l’autre. Pourtant, le centre de masse de leur eau dessine la même figure à deux ailes.</translation>
    </message>
    <message>
        <source>A flood</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Un déluge</translation>
    </message>
    <message>
        <source>Wilder still?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Encore plus désordonné&#xa0;?</translation>
    </message>
    <message>
        <source>Calm again, settling at 133° a second. Water that lands must be brought up to the wheel&apos;s speed, and so much of it acts as a second brake, on a far heavier wheel. **More drive does not always mean more chaos.**</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Le calme revient&#xa0;: elle se stabilise à 133° par seconde. L’eau qui arrive doit être amenée à la vitesse de la roue, et une telle quantité agit comme un second frein, sur une roue bien plus lourde. **Forcer davantage ne donne pas toujours plus de chaos.**</translation>
    </message>
    <message>
        <source>The whole story</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title</extracomment>
        <translation>Toute l’histoire</translation>
    </message>
    <message>
        <source>The wheel is the Lorenz system</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>La roue est le système de Lorenz</translation>
    </message>
    <message>
        <source>Edward Lorenz wrote three equations for air that is heated from below. Willem Malkus and Louis Howard built a leaky water wheel that obeys them.

You will find the three numbers hidden in the wheel, and test whether the likeness is a resemblance or an identity.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: notes</extracomment>
        <translation>Edward Lorenz a écrit trois équations pour de l’air chauffé par le bas. Willem Malkus et Louis Howard ont construit une roue à godets percés qui leur obéit.

Vous allez trouver les trois nombres cachés dans la roue, et vérifier s’il s’agit d’une ressemblance ou d’une identité.</translation>
    </message>
    <message>
        <source>Follow the water</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Suivez l’eau</translation>
    </message>
    <message>
        <source>This wheel has 8 buckets, each with its own amount of water. But gravity turns it as if all the water sat at one point, the centre of mass. That point leaves a trail.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>Cette roue a 8 godets, chacun avec sa quantité d’eau. Mais la pesanteur la fait tourner comme si toute l’eau était en un seul point, le centre de masse. Ce point laisse une trace.</translation>
    </message>
    <message>
        <source>The wheel will turn this way and that. What figure will the point draw?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>La roue va tourner dans un sens, puis dans l’autre. Quelle figure le point va-t-il dessiner&#xa0;?</translation>
    </message>
    <message>
        <source>Two wings, one for each direction of turning. While the wheel keeps its direction the point circles in one wing, ever wider, and at each reversal it crosses to the other.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Deux ailes, une pour chaque sens de rotation. Tant que la roue garde son sens, le point décrit dans une aile des boucles de plus en plus larges, et à chaque inversion il passe dans l’autre.</translation>
    </message>
    <message>
        <source>Do the buckets matter?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Les godets comptent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Here is a wheel with only 3 buckets. The ghost behind it has 8. They have the same tap, brake and push, and the same water in all.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>Voici une roue à 3 godets seulement. Le fantôme derrière elle en a 8. Elles ont le même robinet, le même frein, la même poussée, et autant d’eau au total.</translation>
    </message>
    <message>
        <source>The wheel is chaotic, so the least difference will grow. How soon will they part?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>La roue est chaotique&#xa0;: la moindre différence va donc grandir. Quand vont-elles se séparer&#xa0;?</translation>
    </message>
    <message>
        <source>They do not: the two curves lie on one another. The single buckets do not matter. Only **three numbers** do: the wheel&apos;s rate, and how far right and how far up its water is.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Elles ne se séparent pas&#xa0;: les deux courbes se superposent. Le détail des godets ne compte pas. Seuls comptent **trois nombres**&#xa0;: la vitesse de la roue, et la position horizontale et verticale de son eau.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Trois nombres</translation>
    </message>
    <message>
        <source>Why air is like a wheel</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Pourquoi l’air est comme une roue</translation>
    </message>
    <message>
        <source>The roll of air stops, and turns the other way. The two marked points at the wings&apos; centres are steady rolling, one for each direction. Both are unstable, so it can settle on neither.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Le rouleau d’air s’arrête, et tourne dans l’autre sens. Les deux points marqués au centre des ailes sont les rotations stationnaires, une pour chaque sens. Toutes deux sont instables&#xa0;: il ne peut se fixer sur aucune.</translation>
    </message>
    <message>
        <source>Lorenz plotted each peak of z against the one before. We will do the same for the **wheel**, over hundreds of swings.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>Lorenz a tracé chaque pic de z en fonction du précédent. Nous allons faire de même pour la **roue**, sur des centaines d’oscillations.</translation>
    </message>
    <message>
        <source>The swings look random. Will the dots make a shapeless cloud?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>Les oscillations semblent aléatoires. Les points formeront-ils un nuage informe&#xa0;?</translation>
    </message>
    <message>
        <source>No: a thin curve. Each peak all but fixes the next, so there is a rule. But the curve is steeper than the diagonal, so any error in one peak is larger in the next. A rule that magnifies errors: that is chaos in one picture.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: une courbe fine. Chaque pic détermine presque le suivant&#xa0;: il y a donc une règle. Mais la courbe est plus raide que la diagonale, si bien que toute erreur sur un pic est plus grande sur le suivant. Une règle qui amplifie les erreurs&#xa0;: voilà le chaos en une image.</translation>
    </message>
    <message>
        <source>Where the likeness ends</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Les limites de la ressemblance</translation>
    </message>
    <message>
        <source>The identity needs a smooth spray, and buckets that never spill. This wheel is more like one that you could build: a narrow jet fills one bucket at a time.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>L’identité exige une pluie régulière, et des godets qui ne débordent jamais. Cette roue-ci ressemble davantage à celle que vous pourriez construire&#xa0;: un jet étroit remplit un godet à la fois.</translation>
    </message>
    <message>
        <source>Three numbers no longer tell all, for it matters where each bucket is. Will the wings survive?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>Trois nombres ne disent plus tout, car la position de chaque godet compte. Les ailes vont-elles survivre&#xa0;?</translation>
    </message>
    <message>
        <source>Forces and the bouncing ball</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Les forces et la balle qui rebondit</translation>
    </message>
    <message>
        <source>A force does not keep things moving. It changes how they move. That is easy to say, and hard to believe.

Every force on this ball is drawn as an arrow. You will drop it, throw it, bounce it and slide it, and each time say first what the arrows will do.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: notes</extracomment>
        <translation>Une force n’entretient pas le mouvement&#xa0;: elle le modifie. C’est facile à dire, et difficile à croire.

Chaque force qui s’exerce sur cette balle est représentée par une flèche. Vous allez la lâcher, la lancer, la faire rebondir et glisser, en disant chaque fois d’abord ce que feront les flèches.</translation>
    </message>
    <message>
        <source>Dropped and thrown</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Lâchée et lancée</translation>
    </message>
    <message>
        <source>A ball and its ghost, a second run drawn in another colour, start 4&#xa0;m above the floor. The ghost is dropped. The ball is thrown sideways at 6&#xa0;m/s.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>Une balle et son fantôme, une seconde simulation dessinée d’une autre couleur, partent à 4&#xa0;m du sol. Le fantôme est lâché. La balle est lancée horizontalement à 6&#xa0;m/s.</translation>
    </message>
    <message>
        <source>Which reaches the floor first?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>Laquelle touche le sol la première&#xa0;?</translation>
    </message>
    <message>
        <source>They land together, after 0.90&#xa0;s. Gravity pulls straight down, so it changes only the downward velocity. Sideways nothing pushes, and the images are evenly spaced.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>Elles arrivent ensemble, après 0,90&#xa0;s. Le poids est vertical&#xa0;: il ne modifie donc que la vitesse verticale. Horizontalement, rien ne pousse, et les images sont régulièrement espacées.</translation>
    </message>
    <message>
        <source>At the top</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>This ball of 0.1&#xa0;kg is thrown up at 8&#xa0;m/s, and a little to the right. We will stop it at its highest point.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>Cette balle de 0,1&#xa0;kg est lancée vers le haut à 8&#xa0;m/s, et un peu vers la droite. Nous l’arrêterons au point le plus haut.</translation>
    </message>
    <message>
        <source>Which forces act on it there: one upwards, one forwards, one downwards, or none?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>Quelles forces subit-elle à cet endroit&#xa0;: une vers le haut, une vers l’avant, une vers le bas, ou aucune&#xa0;?</translation>
    </message>
    <message>
        <source>Only its weight, 0.98&#xa0;N downwards, the same as all the way up. The throw is not a force that the ball carries along. The upward velocity is zero now, but it is **changing** as fast as ever.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>Seulement son poids, 0,98&#xa0;N vers le bas, comme pendant toute la montée. Le lancer n’est pas une force que la balle emporte avec elle. La vitesse verticale est nulle à cet instant, mais elle **varie** toujours aussi vite.</translation>
    </message>
    <message>
        <source>Heavy and light</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Lourde et légère</translation>
    </message>
    <message>
        <source>The ball on the right has 1&#xa0;kg and its ghost 0.1&#xa0;kg, so gravity pulls it ten times as hard. There is no air.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>La balle de droite a une masse de 1&#xa0;kg, et son fantôme de 0,1&#xa0;kg&#xa0;: son poids est donc dix fois plus grand. Il n’y a pas d’air.</translation>
    </message>
    <message>
        <source>Which lands first?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>Laquelle arrive la première&#xa0;?</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>La chute dans l’air</translation>
    </message>
    <message>
        <source>Now the light ball falls through thick air, whose drag grows with the square of the speed. Its ghost, on the left, feels none.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>La balle légère tombe maintenant dans un air épais, dont la traînée croît comme le carré de la vitesse. Son fantôme, à gauche, n’en subit aucune.</translation>
    </message>
    <message>
        <source>Watch the arrow of the net force. What will become of it, and what will the ball do then?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>Observez la flèche de la résultante. Que va-t-elle devenir, et que fera alors la balle&#xa0;?</translation>
    </message>
    <message>
        <source>It shrinks to nothing, as the drag grows to match the weight. The ball does not stop: it falls on at a steady 3.1&#xa0;m/s. **No net force means no change of velocity.**</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>Elle tend vers zéro, à mesure que la traînée vient compenser le poids. La balle ne s’arrête pas&#xa0;: elle continue de tomber à la vitesse constante de 3,1&#xa0;m/s. **Résultante nulle, vitesse inchangée.**</translation>
    </message>
    <message>
        <source>One bounce</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Un rebond</translation>
    </message>
    <message>
        <source>No air again. The ball falls 1&#xa0;m, and leaves the floor with 80% of the speed at which it hit.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>De nouveau sans air. La balle tombe de 1&#xa0;m, et quitte le sol avec 80&#xa0;% de sa vitesse d’arrivée.</translation>
    </message>
    <message>
        <source>How high will it rise: 80&#xa0;cm, more, or less?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>À quelle hauteur remontera-t-elle&#xa0;: 80&#xa0;cm, plus, ou moins&#xa0;?</translation>
    </message>
    <message>
        <source>To 64&#xa0;cm. Height goes with energy, and energy with the **square** of the speed: 0.8 × 0.8 = 0.64. The other 36% has become heat.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>À 64&#xa0;cm. La hauteur est proportionnelle à l’énergie, et l’énergie au **carré** de la vitesse&#xa0;: 0,8 × 0,8 = 0,64. Les 36&#xa0;% restants sont devenus de la chaleur.</translation>
    </message>
    <message>
        <source>How many bounces?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Combien de rebonds&#xa0;?</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, so there is always some left for another.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>Chaque rebond conserve 80&#xa0;% de la vitesse&#xa0;: il en reste donc toujours pour un autre.</translation>
    </message>
    <message>
        <source>Does the ball bounce for ever?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>La balle rebondit-elle éternellement&#xa0;?</translation>
    </message>
    <message>
        <source>It is over after 4.06&#xa0;s. Each flight lasts 80% as long as the last, and endlessly many such times add up to a finite one. You can hear this when a table-tennis ball buzzes to rest.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>Tout est fini après 4,06&#xa0;s. Chaque vol dure 80&#xa0;% du précédent, et cette infinité de durées a une somme finie. On l’entend quand une balle de ping-pong s’immobilise en crépitant.</translation>
    </message>
    <message>
        <source>Sliding to rest</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Glisser jusqu’à l’arrêt</translation>
    </message>
    <message>
        <source>On the floor, the contact force carries the ball&apos;s weight, and its friction pulls backwards with 0.1 of that. The ghost starts at 1.5&#xa0;m/s, and the ball at 3&#xa0;m/s.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>Au sol, la force de contact compense le poids de la balle, et son frottement la retient avec 0,1 fois ce poids. Le fantôme part à 1,5&#xa0;m/s, et la balle à 3&#xa0;m/s.</translation>
    </message>
    <message>
        <source>The slow one will slide 1.15&#xa0;m. How far will the fast one go?</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: question</extracomment>
        <translation>La plus lente glissera sur 1,15&#xa0;m. Quelle distance parcourra la plus rapide&#xa0;?</translation>
    </message>
    <message>
        <source>4.59&#xa0;m: four times as far. The force is the same, so it needs twice the time, and meanwhile it is twice as fast. A car&apos;s braking distance follows the same law.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>4,59&#xa0;m&#xa0;: quatre fois plus. La force est la même&#xa0;: il lui faut donc deux fois plus de temps, pendant lequel elle va deux fois plus vite. La distance de freinage d’une voiture suit la même loi.</translation>
    </message>
    <message>
        <source>Period doubling</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Doublement de période</translation>
    </message>
    <message>
        <source>How does a regular motion turn into chaos? Often by one particular road: it takes twice as long to repeat, then twice as long again, faster and faster.

You will walk that road with a pendulum, predict where it ends, and meet a number that nature uses again and again.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: notes</extracomment>
        <translation>Comment un mouvement régulier devient-il chaotique&#xa0;? Souvent par une route bien précise&#xa0;: il met deux fois plus de temps à se répéter, puis encore deux fois plus, à un rythme qui s’accélère.

Vous allez parcourir cette route avec un pendule, prévoir où elle s’achève, et rencontrer un nombre que la nature réutilise sans cesse.</translation>
    </message>
    <message>
        <source>A gentle drive</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Une excitation douce</translation>
    </message>
    <message>
        <source>Once it has settled, whose rhythm will it keep: its own, or the drive&apos;s?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Une fois le régime établi, quel rythme suivra-t-il&#xa0;: le sien, ou celui de l’excitation&#xa0;?</translation>
    </message>
    <message>
        <source>The drive&apos;s: it repeats every 1&#xa0;s, and swings 18° each way. Friction wipes out the memory of the start. In *Phase space*, a motion that repeats is a closed loop.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>Celui de l’excitation&#xa0;: sa période est de 1&#xa0;s, et il oscille de 18° de chaque côté. Le frottement efface le souvenir du départ. Dans l’*Espace des phases*, un mouvement périodique est une boucle fermée.</translation>
    </message>
    <message>
        <source>A hard drive</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Une excitation forte</translation>
    </message>
    <message>
        <source>The bob will swing almost to the top. Will it still repeat every second?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>La boule va monter presque jusqu’au sommet. Le mouvement se répétera-t-il encore chaque seconde&#xa0;?</translation>
    </message>
    <message>
        <source>It does. The swing is lopsided and the loop is bent, but every swing reaches the same 178°. This is **period 1**.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>Oui. L’oscillation est dissymétrique et la boucle déformée, mais chaque oscillation atteint les mêmes 178°. C’est la **période 1**.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Un peu plus fort</translation>
    </message>
    <message>
        <source>Watch how far the bob gets on its high side. Is every swing the same?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Regardez jusqu’où monte la boule du côté le plus haut. Toutes les oscillations sont-elles identiques&#xa0;?</translation>
    </message>
    <message>
        <source>No: it reaches 176°, then 184°, then 176° again. The motion takes **two** cycles of the drive to repeat, and the loop has split in two. The period has doubled.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: elle atteint 176°, puis 184°, puis de nouveau 176°. Il faut **deux** cycles de l’excitation pour que le mouvement se répète, et la boucle s’est dédoublée. La période a doublé.</translation>
    </message>
    <message>
        <source>And again</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Et encore</translation>
    </message>
    <message>
        <source>Period 1, period 2, … what comes next: 3 or 4?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Période 1, période 2… et ensuite&#xa0;: 3 ou 4&#xa0;?</translation>
    </message>
    <message>
        <source>Period 4. The lowest points go −127°, −106°, −134°, −110°, and round again. Each strand has split in two, and the next split gives 8.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>Période 4. Les minimums valent −127°, −106°, −134°, −110°, et ainsi de suite. Chaque brin s’est dédoublé, et le prochain dédoublement donne 8.</translation>
    </message>
    <message>
        <source>The fig tree</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Le figuier</translation>
    </message>
    <message>
        <source>The gaps are 0.0129 and 0.0028. If they go on shrinking like that, where is the next fork? Is there a last one?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Les intervalles valent 0,0129 et 0,0028. S’ils continuent de rétrécir ainsi, où est la prochaine bifurcation&#xa0;? Y en a-t-il une dernière&#xa0;?</translation>
    </message>
    <message>
        <source>Beyond the last fork</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Au-delà des bifurcations</translation>
    </message>
    <message>
        <source>The friction is the same, and all feel the same drive. Will they stay together?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Le frottement est le même, et tous subissent la même excitation. Resteront-ils ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>No. They keep the drive&apos;s beat, but their differences grow until each swings in its own way. The road of doublings has led to **chaos**.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>Non. Ils gardent la cadence de l’excitation, mais leurs différences grandissent jusqu’à ce que chacun oscille à sa façon. La route des doublements a mené au **chaos**.</translation>
    </message>
    <message>
        <source>These equations have nothing to do with the pendulum&apos;s. By what factor do the gaps between the forks shrink here?</source>
        <extracomment>lessons/11-period-doubling.chaoslab: question</extracomment>
        <translation>Ces équations n’ont rien à voir avec celles du pendule. De quel facteur les intervalles entre bifurcations rétrécissent-ils ici&#xa0;?</translation>
    </message>
    <message>
        <source>By 5 at first, and then by the same factor. In both, it tends to **4.669**, Feigenbaum&apos;s number. It has been measured in dripping taps, electric circuits and heated mercury. The road to chaos is the same, whatever travels it.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>De 5 au début, puis du même facteur que pour le pendule. Dans les deux cas, il tend vers **4,669**, la constante de Feigenbaum. On l’a mesurée dans des robinets qui gouttent, des circuits électriques et du mercure chauffé. La route vers le chaos est la même, quel que soit le voyageur.</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Angle au cours du temps</translation>
    </message>
    <message>
        <source>Is that good enough to follow the dots to the end?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Est-ce assez précis pour suivre les points jusqu’au bout&#xa0;?</translation>
    </message>
    <message>
        <source>Let the computer search</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Laisser chercher l’ordinateur</translation>
    </message>
    <message>
        <source>What is missing?</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Que manque-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Beyond the data</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Au-delà des données</translation>
    </message>
    <message>
        <source>Because the data were made up, we can do what no experimenter can: run the true pendulum as a ghost beside the fitted one. They agree for all 6 s of the measurement.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Comme les données sont fabriquées, nous pouvons faire ce qu’aucun expérimentateur ne peut&#xa0;: simuler le vrai pendule, en fantôme, à côté du pendule ajusté. Ils sont d’accord pendant les 6&#xa0;s de la mesure.</translation>
    </message>
    <message>
        <source>For how much longer will the fit foretell the truth?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Pendant combien de temps encore l’ajustement prédira-t-il la vérité&#xa0;?</translation>
    </message>
    <message>
        <source>They are 30° apart at 7.1 s. A fit can explain a chaotic past in every detail, and still **foretell almost nothing**. The length and the air resistance, though, are as good as before.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Ils sont à 30° l’un de l’autre à 7,1&#xa0;s. Un ajustement peut expliquer un passé chaotique dans ses moindres détails, et pourtant **ne presque rien prédire**. La longueur et la résistance de l’air, elles, restent tout aussi justes.</translation>
    </message>
    <message>
        <source>Made-up data (simulated, with added noise)</source>
        <extracomment>lessons/20-fitting.chaoslab: name</extracomment>
        <translation>Données fabriquées (simulées, avec ajout de bruit)</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>presets/ball/01-drop.chaoslab: title</extracomment>
        <translation>Chute</translation>
    </message>
    <message>
        <source>A ball falls 1 m. Each bounce keeps 0.8 of its upward speed, and so 0.64 of its height. The bounces come ever faster and are over after 4.06 s; then it slides until friction stops it.

The images are 0.1 s apart. Sideways they are evenly spaced, because no force acts that way.

**Try this.** Set the restitution to 1. Or hold the pointer in the scene, and throw the ball.</source>
        <extracomment>presets/ball/01-drop.chaoslab: notes</extracomment>
        <translation>Une balle tombe de 1&#xa0;m. Chaque rebond conserve 0,8 fois sa vitesse verticale, et donc 0,64 fois sa hauteur. Les rebonds se rapprochent de plus en plus et cessent après 4,06&#xa0;s&#xa0;; elle glisse ensuite jusqu’à ce que le frottement l’arrête.

Les images sont prises toutes les 0,1&#xa0;s. Horizontalement, elles sont régulièrement espacées, car aucune force n’agit dans cette direction.

**À essayer.** Réglez la restitution sur 1. Ou maintenez le bouton de la souris dans la scène, et lancez la balle.</translation>
    </message>
    <message>
        <source>Tennis</source>
        <extracomment>presets/ball/02-tennis.chaoslab: title</extracomment>
        <translation>Tennis</translation>
    </message>
    <message>
        <source>A real tennis ball on a court of real size, hit from the baseline at 17 m/s. At that speed the air pushes more than half as hard as gravity pulls. The ball clears the net and lands in, 3.8 m short of the far baseline. The other one is the same shot without air: it is out.

The ball is drawn larger than life.

**Try this.** Find the flattest shot that still clears the net.</source>
        <extracomment>presets/ball/02-tennis.chaoslab: notes</extracomment>
        <translation>Une vraie balle de tennis sur un court aux dimensions réelles, frappée du fond du court à 17&#xa0;m/s. À cette vitesse, la traînée dépasse la moitié du poids. La balle passe le filet et tombe dans le court, à 3,8&#xa0;m de la ligne de fond adverse. L’autre est le même coup sans air&#xa0;: elle est faute.

La balle est dessinée plus grande que nature.

**À essayer.** Trouvez le coup le plus tendu qui passe encore le filet.</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>presets/ball/03-spring.chaoslab: title</extracomment>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>A ball on a spring can bob and it can swing. This one bobs once in 1.42 s, just twice as fast as it swings, so each motion pumps the other: the bobbing turns into swinging, and back again.

**Try this.** Halve the stiffness, and the exchange stops. Drag the anchor, or add a magnet.</source>
        <extracomment>presets/ball/03-spring.chaoslab: notes</extracomment>
        <translation>Une balle au bout d’un ressort peut monter et descendre, et elle peut se balancer. Celle-ci monte et descend en 1,42&#xa0;s, juste deux fois plus vite qu’elle ne se balance, si bien que chaque mouvement alimente l’autre&#xa0;: l’oscillation verticale se change en balancement, et inversement.

**À essayer.** Divisez la raideur par deux, et l’échange cesse. Déplacez l’attache, ou ajoutez un aimant.</translation>
    </message>
    <message>
        <source>Game loop</source>
        <extracomment>presets/ball/04-game-loop.chaoslab: title</extracomment>
        <translation>Boucle de jeu</translation>
    </message>
    <message>
        <source>A perfectly elastic ball, moved as a game moves it: 30 times a second, first the velocity and then the position. It should return to the same height for ever, as the ball computed by Dormand–Prince does. Instead it sinks, because every step loses ½ m g² Δt² = 5.3 mJ.

**Try this.** Under *Solver*, choose Euler, which moves the position first. It gains just as much.</source>
        <extracomment>presets/ball/04-game-loop.chaoslab: notes</extracomment>
        <translation>Une balle parfaitement élastique, animée comme dans un jeu vidéo&#xa0;: 30 fois par seconde, d’abord la vitesse, puis la position. Elle devrait toujours remonter à la même hauteur, comme la balle calculée par Dormand–Prince. Au lieu de cela elle descend, car chaque pas perd ½ m g² Δt² = 5,3&#xa0;mJ.

**À essayer.** Dans *Intégrateur*, choisissez Euler, qui met d’abord à jour la position. Elle en gagne tout autant.</translation>
    </message>
    <message>
        <source>Energy</source>
        <extracomment>presets/ball/04-game-loop.chaoslab: title
----------
presets/double-pendulum/09-method-race.chaoslab: title</extracomment>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Billiard</source>
        <extracomment>presets/ball/05-billiard.chaoslab: title</extracomment>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Sinai&apos;s billiard: no gravity, no losses, and a disc in the middle. These are a hundred balls, which start within a hundredth of a millimetre of each other. Flat walls keep them together, but each bounce off the curved disc fans them out, until they are all over the box.

**Try this.** Under *Court*, take the disc away. Now they stay together for ever.</source>
        <extracomment>presets/ball/05-billiard.chaoslab: notes</extracomment>
        <translation>Le billard de Sinaï&#xa0;: ni pesanteur ni pertes, et un disque au milieu. Il y a ici cent balles, qui partent à moins d’un centième de millimètre les unes des autres. Les parois planes les gardent groupées, mais chaque rebond sur le disque les ouvre en éventail, jusqu’à ce qu’elles occupent toute la boîte.

**À essayer.** Dans *Court*, retirez le disque. Elles restent alors groupées pour toujours.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>presets/double-pendulum/01-classic.chaoslab: title</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Two equal bobs, let go from high up. Nothing here is random and no energy is lost, yet the motion never repeats.

**Try this.** Press *Pin run*, change the upper angle from 120° to 120.1°, and see how long the two runs stay alike. Under *Add chart* are the paths in 3-D against time, and the region that they fill in a long run.</source>
        <extracomment>presets/double-pendulum/01-classic.chaoslab: notes</extracomment>
        <translation>Deux boules identiques, lâchées de haut. Rien ici n’est aléatoire et aucune énergie ne se perd, et pourtant le mouvement ne se répète jamais.

**À essayer.** Cliquez sur *Épingler*, passez l’angle du haut de 120° à 120,1°, et voyez combien de temps les deux simulations restent semblables. Dans *Ajouter un graphique*, vous trouverez les trajectoires en 3D au cours du temps, et la région qu’elles remplissent à la longue.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>presets/double-pendulum/02-spin.chaoslab: title</extracomment>
        <translation>Impulsion</translation>
    </message>
    <message>
        <source>The same pendulum, pushed gently from the bottom. With so little energy the motion is regular: two rhythms, woven together for ever.

**Try this.** Raise both starting rates, and find where the pattern in *Phase space* falls apart.</source>
        <extracomment>presets/double-pendulum/02-spin.chaoslab: notes</extracomment>
        <translation>Le même pendule, poussé doucement depuis le bas. Avec si peu d’énergie, le mouvement est régulier&#xa0;: deux rythmes, entrelacés pour toujours.

**À essayer.** Augmentez les deux vitesses initiales, et trouvez quand le motif de l’*Espace des phases* se défait.</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <extracomment>presets/double-pendulum/03-ribbon.chaoslab: title</extracomment>
        <translation>Ruban</translation>
    </message>
    <message>
        <source>A slow, heavy pendulum in weak gravity draws a ribbon that never fades. Air resistance takes its energy away, so the loops shrink until it hangs still.

**Try this.** Export the scene as SVG or PDF for a poster.</source>
        <extracomment>presets/double-pendulum/03-ribbon.chaoslab: notes</extracomment>
        <translation>Un pendule lent et lourd, dans une faible pesanteur, dessine un ruban qui ne s’efface jamais. La résistance de l’air lui prend son énergie&#xa0;: les boucles rétrécissent jusqu’à ce qu’il s’immobilise.

**À essayer.** Exportez la scène en SVG ou en PDF pour en faire une affiche.</translation>
    </message>
    <message>
        <source>Heavy top</source>
        <extracomment>presets/double-pendulum/04-heavy-top.chaoslab: title</extracomment>
        <translation>Lourd en haut</translation>
    </message>
    <message>
        <source>The upper bob is ten times as heavy as the lower, and hardly notices it. It swings almost like a simple pendulum, and cracks the light bob like the tip of a whip.</source>
        <extracomment>presets/double-pendulum/04-heavy-top.chaoslab: notes</extracomment>
        <translation>La boule du haut est dix fois plus lourde que celle du bas, et la sent à peine. Elle oscille presque comme un pendule simple, et fait claquer la boule légère comme la mèche d’un fouet.</translation>
    </message>
    <message>
        <source>A hundred</source>
        <extracomment>presets/double-pendulum/05-hundred.chaoslab: title</extracomment>
        <translation>Une centaine</translation>
    </message>
    <message>
        <source>These are a hundred pendulums. Each starts 0.00001 rad (about two seconds of arc) higher than the one before. They look like one for about 7 s, and like a hundred by 12 s.

On the logarithmic scale of *Separation*, steady exponential growth is a straight line.

**Try this.** Make the difference a thousand times smaller. How much time does that buy?</source>
        <extracomment>presets/double-pendulum/05-hundred.chaoslab: notes</extracomment>
        <translation>Il y a ici cent pendules. Chacun part 0,00001&#xa0;rad (environ deux secondes d’arc) plus haut que le précédent. On n’en voit qu’un pendant environ 7&#xa0;s, et bien cent à 12&#xa0;s.

Sur l’échelle logarithmique de l’*Écart*, une croissance exponentielle régulière est une droite.

**À essayer.** Rendez le décalage mille fois plus petit. Combien de temps y gagnez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Slow mode</source>
        <extracomment>presets/double-pendulum/06-slow-mode.chaoslab: title</extracomment>
        <translation>Mode lent</translation>
    </message>
    <message>
        <source>Small swings, with the lower angle √2 times the upper. Both arms move together at one frequency, ω² = (2 − √2) g/l: a period of 2.62 s.</source>
        <extracomment>presets/double-pendulum/06-slow-mode.chaoslab: notes</extracomment>
        <translation>De petites oscillations, l’angle du bas valant √2 fois celui du haut. Les deux bras oscillent en phase, à une seule fréquence, ω² = (2 − √2) g/l&#xa0;: une période de 2,62&#xa0;s.</translation>
    </message>
    <message>
        <source>Fast mode</source>
        <extracomment>presets/double-pendulum/07-fast-mode.chaoslab: title</extracomment>
        <translation>Mode rapide</translation>
    </message>
    <message>
        <source>Small swings, with the lower angle −√2 times the upper. The arms move against each other at one frequency, ω² = (2 + √2) g/l: a period of 1.09 s.

Every small motion of the pendulum is a sum of this mode and the slow one.</source>
        <extracomment>presets/double-pendulum/07-fast-mode.chaoslab: notes</extracomment>
        <translation>De petites oscillations, l’angle du bas valant −√2 fois celui du haut. Les bras oscillent en opposition de phase, à une seule fréquence, ω² = (2 + √2) g/l&#xa0;: une période de 1,09&#xa0;s.

Tout petit mouvement du pendule est une superposition de ce mode et du mode lent.</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <extracomment>presets/double-pendulum/08-laboratory.chaoslab: title</extracomment>
        <translation>Laboratoire</translation>
    </message>
    <message>
        <source>A real double pendulum, with the masses, inertias and friction that Kaheman and colleagues identified for their MultiArm-Pendulum. The lower arm&apos;s length is chosen for the drawing only.

It is small and therefore quick: a speed of 0.25× helps.</source>
        <extracomment>presets/double-pendulum/08-laboratory.chaoslab: notes</extracomment>
        <translation>Un vrai pendule double, avec les masses, les inerties et les frottements que Kaheman et ses collègues ont identifiés pour leur MultiArm-Pendulum. La longueur du bras du bas n’est choisie que pour le dessin.

Il est petit, donc rapide&#xa0;: une vitesse de 0,25× aide à le suivre.</translation>
    </message>
    <message>
        <source>Race of the methods</source>
        <extracomment>presets/double-pendulum/09-method-race.chaoslab: title</extracomment>
        <translation>Trois méthodes</translation>
    </message>
    <message>
        <source>One pendulum, computed three ways with the same step of 0.005 s. Its energy should never change, so *Energy error* shows how wrong each method is.

Euler gains energy steadily. Semi-implicit Euler, the usual game loop, does better. Runge–Kutta 4 takes four times the work, and is better by many powers of ten.

**Try this.** Halve the time step under *Solver*. Euler&apos;s error roughly halves; that of Runge–Kutta falls at least sixteenfold.</source>
        <extracomment>presets/double-pendulum/09-method-race.chaoslab: notes</extracomment>
        <translation>Un même pendule, calculé de trois façons avec le même pas de 0,005&#xa0;s. Son énergie ne devrait jamais changer&#xa0;: l’*Erreur sur l’énergie* montre donc de combien chaque méthode se trompe.

Euler gagne sans cesse de l’énergie. Euler semi-implicite, la boucle habituelle des jeux vidéo, fait mieux. Runge–Kutta 4 demande quatre fois plus de calculs, et gagne de nombreux ordres de grandeur.

**À essayer.** Divisez le pas de temps par deux dans *Intégrateur*. L’erreur d’Euler est à peu près divisée par deux&#xa0;; celle de Runge–Kutta, par seize au moins.</translation>
    </message>
    <message>
        <source>Mystery planet</source>
        <extracomment>presets/double-pendulum/10-mystery-planet.chaoslab: title</extracomment>
        <translation>Planète mystère</translation>
    </message>
    <message>
        <source>Where is this pendulum swinging? Its gravity and the lengths of its arms are hidden.

1. Pause, and measure an arm&apos;s length *l* with **Measure → Ruler**. Both arms are alike.
2. Time five swings, there and back, with **Measure → Stopwatch**, and find the period *T*. Or put the **Chart cursors** on two peaks.
3. In this slow mode, *g* = 67.4 *l* / *T*², because ω² = (2 − √2) *g*/*l*.

Is it most like the Moon (1.62 m/s²), Mars (3.71), Earth (9.81) or Jupiter (24.79)? When you know, choose **Measure → Check my estimate**.</source>
        <extracomment>presets/double-pendulum/10-mystery-planet.chaoslab: notes</extracomment>
        <translation>Où ce pendule oscille-t-il&#xa0;? La pesanteur et la longueur de ses bras sont masquées.

1. Mettez en pause, et mesurez la longueur *l* d’un bras avec **Mesure → Règle**. Les deux bras sont identiques.
2. Chronométrez cinq allers-retours avec **Mesure → Chronomètre**, et déduisez-en la période *T*. Ou placez les **Curseurs des graphiques** sur deux pics.
3. Dans ce mode lent, *g* = 67,4 *l* / *T*², car ω² = (2 − √2) *g*/*l*.

Est-ce plutôt la Lune (1,62&#xa0;m/s²), Mars (3,71), la Terre (9,81) ou Jupiter (24,79)&#xa0;? Quand vous le savez, choisissez **Mesure → Vérifier mon estimation**.</translation>
    </message>
    <message>
        <source>Period 1</source>
        <extracomment>presets/driven-pendulum/01-period-1.chaoslab: title</extracomment>
        <translation>Période 1</translation>
    </message>
    <message>
        <source>The drive is a little stronger than the bob&apos;s weight. Once the start has been forgotten, the swing repeats with every cycle of the drive: once a second, and a single loop in phase space.

**Try this.** Raise γ past 1.0664, and every second swing comes out different.</source>
        <extracomment>presets/driven-pendulum/01-period-1.chaoslab: notes</extracomment>
        <translation>L’excitation est un peu plus forte que le poids de la boule. Une fois le départ oublié, l’oscillation se répète à chaque cycle de l’excitation&#xa0;: une fois par seconde, et une seule boucle dans l’espace des phases.

**À essayer.** Augmentez γ au-delà de 1,0664, et une oscillation sur deux devient différente.</translation>
    </message>
    <message>
        <source>Period 2</source>
        <extracomment>presets/driven-pendulum/02-period-2.chaoslab: title</extracomment>
        <translation>Période 2</translation>
    </message>
    <message>
        <source>The drive still repeats every second, but the pendulum repeats only every two: a higher swing, then a lower one. The loop in phase space has split in two.

**Try this.** The next split comes at γ = 1.0793.</source>
        <extracomment>presets/driven-pendulum/02-period-2.chaoslab: notes</extracomment>
        <translation>L’excitation se répète toujours chaque seconde, mais le pendule seulement toutes les deux secondes&#xa0;: une oscillation plus haute, puis une plus basse. La boucle de l’espace des phases s’est dédoublée.

**À essayer.** Le prochain dédoublement a lieu à γ = 1,0793.</translation>
    </message>
    <message>
        <source>Period 4</source>
        <extracomment>presets/driven-pendulum/03-period-4.chaoslab: title</extracomment>
        <translation>Période 4</translation>
    </message>
    <message>
        <source>The period has doubled again, and the motion repeats every four seconds. Zoom in on the turning points to tell the four swings apart.

**Try this.** Open the power spectrum: each doubling adds a peak at half the lowest frequency so far.</source>
        <extracomment>presets/driven-pendulum/03-period-4.chaoslab: notes</extracomment>
        <translation>La période a encore doublé, et le mouvement se répète toutes les quatre secondes. Zoomez sur les extremums pour distinguer les quatre oscillations.

**À essayer.** Ouvrez le spectre de puissance&#xa0;: chaque doublement ajoute un pic à la moitié de la fréquence la plus basse.</translation>
    </message>
    <message>
        <source>Period 8</source>
        <extracomment>presets/driven-pendulum/04-period-8.chaoslab: title</extracomment>
        <translation>Période 8</translation>
    </message>
    <message>
        <source>Eight swings before the motion repeats. The doublings come at γ = 1.0664, 1.0793, 1.0821 and 1.0827. Each gap is about 4.7 times shorter than the last, so they all fit in before 1.083, where chaos begins.

**Try this.** The study *Period doubling* shows the whole cascade in one picture.</source>
        <extracomment>presets/driven-pendulum/04-period-8.chaoslab: notes</extracomment>
        <translation>Huit oscillations avant que le mouvement ne se répète. Les doublements ont lieu à γ = 1,0664, 1,0793, 1,0821 et 1,0827. Chaque intervalle est environ 4,7 fois plus court que le précédent&#xa0;: ils tiennent donc tous avant 1,083, où commence le chaos.

**À essayer.** L’étude *Doublement de période* montre toute la cascade en une image.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <extracomment>presets/driven-pendulum/05-chaos.chaoslab: title</extracomment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Past the end of the cascade the motion never repeats, though the drive is as regular as ever.

**Try this.** Open the stroboscopic section: one dot in each cycle of the drive shows the order within the chaos.</source>
        <extracomment>presets/driven-pendulum/05-chaos.chaoslab: notes</extracomment>
        <translation>Au-delà de la cascade, le mouvement ne se répète jamais, bien que l’excitation soit toujours aussi régulière.

**À essayer.** Ouvrez la section stroboscopique&#xa0;: un point par cycle de l’excitation révèle l’ordre caché dans le chaos.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <extracomment>presets/driven-pendulum/06-strange-attractor.chaoslab: title</extracomment>
        <translation>Attracteur étrange</translation>
    </message>
    <message>
        <source>With a stronger drive and half the damping, the pendulum rolls over the top, now one way and now the other.

**Try this.** Open the stroboscopic section and zoom in. The attractor is stretched and folded into layers within layers.</source>
        <extracomment>presets/driven-pendulum/06-strange-attractor.chaoslab: notes</extracomment>
        <translation>Avec une excitation plus forte et deux fois moins d’amortissement, le pendule fait des tours complets, tantôt dans un sens, tantôt dans l’autre.

**À essayer.** Ouvrez la section stroboscopique et zoomez. L’attracteur est étiré et replié en feuillets, eux-mêmes faits de feuillets.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>presets/lorenz/01-butterfly.chaoslab: title
----------
presets/water-wheel/02-butterfly.chaoslab: title</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Edward Lorenz&apos;s model of a fluid heated from below. The point circles one steady way of rolling, swings ever wider, and jumps to the other. It never repeats itself and never leaves the butterfly. Drag the scene to turn it.

**Try this.** Lower ρ to 20, and the point spirals into one of the fixed points. They are stable below ρ = 24.74.</source>
        <extracomment>presets/lorenz/01-butterfly.chaoslab: notes</extracomment>
        <translation>Le modèle d’Edward Lorenz pour un fluide chauffé par le bas. Le point tourne autour d’un régime de convection stationnaire, s’en écarte de plus en plus, puis saute vers l’autre. Il ne se répète jamais et ne quitte jamais le papillon. Faites glisser la scène pour la tourner.

**À essayer.** Abaissez ρ à 20, et le point converge en spirale vers l’un des points fixes. Ils sont stables au-dessous de ρ = 24,74.</translation>
    </message>
    <message>
        <source>Pixel plot</source>
        <extracomment>presets/lorenz/02-pixel-plot.chaoslab: title</extracomment>
        <translation>Point par point</translation>
    </message>
    <message>
        <source>The butterfly as a first program draws it: Euler steps of 0.005, and a dot in the x–z plane after each. By t = 50 there are 10,000 dots. Where they lie far apart, the point moves fast.

Euler&apos;s path leaves the true one within a few turns, yet it draws much the same shape.

**Try this.** Raise the time step under *Solver* until the butterfly falls apart.</source>
        <extracomment>presets/lorenz/02-pixel-plot.chaoslab: notes</extracomment>
        <translation>Le papillon tel que le dessine un premier programme&#xa0;: des pas d’Euler de 0,005, et après chacun un point dans le plan x–z. À t = 50, il y a 10&#xa0;000 points. Là où ils sont espacés, le mouvement est rapide.

La trajectoire d’Euler quitte la vraie en quelques tours, et pourtant elle dessine presque la même figure.

**À essayer.** Augmentez le pas de temps dans *Intégrateur* jusqu’à ce que le papillon se disloque.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>presets/lorenz/03-cloud.chaoslab: title</extracomment>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Ten thousand starts, all within 0.01 of each other. They travel as one speck, are drawn out into a thread, and are folded again and again until they cover the whole attractor.

By then, to know the start so well says nothing about where the point is. It still says where the point can be: that is the difference between weather and climate.</source>
        <extracomment>presets/lorenz/03-cloud.chaoslab: notes</extracomment>
        <translation>Dix mille départs, tous à moins de 0,01 les uns des autres. Ils voyagent comme un seul grain, s’étirent en un fil, puis se replient encore et encore jusqu’à couvrir tout l’attracteur.

Dès lors, si bien connaître le départ ne dit plus rien de l’endroit où est le point. Cela dit encore où il peut être&#xa0;: c’est toute la différence entre la météo et le climat.</translation>
    </message>
    <message>
        <source>Periodic</source>
        <extracomment>presets/lorenz/04-periodic.chaoslab: title</extracomment>
        <translation>Périodique</translation>
    </message>
    <message>
        <source>More heat does not always mean more chaos. At ρ = 100.5 the motion settles on a closed loop, twice round one wing and once round the other, and repeats it every 1.10 units of time.

**Try this.** Lower ρ to 99.85, and the loop closes only every second time. At 99 the chaos is back.</source>
        <extracomment>presets/lorenz/04-periodic.chaoslab: notes</extracomment>
        <translation>Chauffer davantage ne donne pas toujours plus de chaos. À ρ = 100,5, le mouvement se fixe sur une boucle fermée, deux tours dans une aile et un dans l’autre, qu’il répète toutes les 1,10 unités de temps.

**À essayer.** Abaissez ρ à 99,85, et la boucle ne se referme plus qu’une fois sur deux. À 99, le chaos est de retour.</translation>
    </message>
    <message>
        <source>Original</source>
        <extracomment>presets/tick-wheel/01-original.chaoslab: title</extracomment>
        <translation>Originale</translation>
    </message>
    <message>
        <source>The water wheel as a game would do it. Thirty times a second the wheel turns, the bucket at the top gains 2, every bucket loses 0.12, and the water&apos;s weight changes the speed. Each badge shows a bucket&apos;s angle and level.

The wheel reverses five times, at ticks 68, 169, 1315, 1492 and 2302. Then it stays at its speed limit, because nothing brakes it.

**Try this.** Stop it with your hand and let go. Or open *Restless*.</source>
        <extracomment>presets/tick-wheel/01-original.chaoslab: notes</extracomment>
        <translation>La roue à eau comme la programmerait un jeu vidéo. Trente fois par seconde, la roue tourne, le godet du sommet gagne 2, chaque godet perd 0,12, et le poids de l’eau modifie la vitesse. Chaque étiquette donne l’angle et le niveau d’un godet.

La roue change cinq fois de sens, aux ticks 68, 169, 1315, 1492 et 2302. Elle reste ensuite à sa vitesse maximale, car rien ne la freine.

**À essayer.** Arrêtez-la à la main, puis lâchez-la. Ou ouvrez *Agitée*.</translation>
    </message>
    <message>
        <source>Restless</source>
        <extracomment>presets/tick-wheel/02-restless.chaoslab: title</extracomment>
        <translation>Agitée</translation>
    </message>
    <message>
        <source>The same rule, with a tenth of the pull. This wheel does not get stuck at its speed limit: after an hour it is still reversing.

**Try this.** Under *Copies*, run two wheels that start 0.001° apart, and wait for them to disagree.</source>
        <extracomment>presets/tick-wheel/02-restless.chaoslab: notes</extracomment>
        <translation>La même règle, avec un effet de l’eau dix fois plus faible. Cette roue ne reste pas bloquée à sa vitesse maximale&#xa0;: au bout d’une heure, elle change encore de sens.

**À essayer.** Dans *Copies*, lancez deux roues décalées de 0,001°, et attendez qu’elles se séparent.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <extracomment>presets/water-wheel/01-chaotic.chaoslab: title</extracomment>
        <translation>Chaotique</translation>
    </message>
    <message>
        <source>Water pours in at the top and leaks from every bucket. The heavy side sinks; but if the wheel turns fast, the buckets get little water and carry it up the other side, and the wheel turns back. It reverses about 260 times in 30 minutes, at no regular interval.

**Try this.** Tighten the brake until the wheel turns steadily. Then loosen it again, and see how far you must close the tap for the same.</source>
        <extracomment>presets/water-wheel/01-chaotic.chaoslab: notes</extracomment>
        <translation>L’eau arrive par le haut et fuit de chaque godet. Le côté lourd descend&#xa0;; mais si la roue tourne vite, les godets reçoivent peu d’eau et la remontent de l’autre côté, et la roue repart en arrière. Elle change de sens environ 260 fois en 30&#xa0;minutes, sans aucune régularité.

**À essayer.** Serrez le frein jusqu’à ce que la roue tourne régulièrement. Desserrez-le ensuite, et voyez de combien il faut fermer le robinet pour obtenir le même effet.</translation>
    </message>
    <message>
        <source>With a spray in place of the jet, and as much water leaking out as flows in, the wheel is *exactly* the Lorenz system, here with σ = 5, ρ = 27.25 and β = 1.

The water&apos;s centre of mass draws the butterfly: one wing for each direction of turning. Raise the speed to see it grow.</source>
        <extracomment>presets/water-wheel/02-butterfly.chaoslab: notes</extracomment>
        <translation>Avec une pluie à la place du jet, et des fuites qui compensent le débit, la roue est *exactement* le système de Lorenz, ici avec σ = 5, ρ = 27,25 et β = 1.

Le centre de masse de l’eau dessine le papillon&#xa0;: une aile pour chaque sens de rotation. Augmentez la vitesse pour le voir se former.</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>presets/water-wheel/03-steady.chaoslab: title</extracomment>
        <translation>Régulière</translation>
    </message>
    <message>
        <source>With a tighter brake the wheel settles on one direction and one speed. Which direction depends only on the first push.

**Try this.** Loosen the brake while it runs, and watch ρ rise until the turning loses its nerve.</source>
        <extracomment>presets/water-wheel/03-steady.chaoslab: notes</extracomment>
        <translation>Avec un frein plus serré, la roue se fixe sur un sens et une vitesse. Le sens ne dépend que de la première poussée.

**À essayer.** Desserrez le frein pendant qu’elle tourne, et regardez ρ monter jusqu’à ce que la rotation se mette à hésiter.</translation>
    </message>
    <message>
        <source>Stalled</source>
        <extracomment>presets/water-wheel/04-stalled.chaoslab: title</extracomment>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>The brake is so tight that ρ is below 1. The top buckets are the fullest, yet the wheel stands: they leak their water before they can get anywhere.

**Try this.** Open the tap until ρ passes 1.</source>
        <extracomment>presets/water-wheel/04-stalled.chaoslab: notes</extracomment>
        <translation>Le frein est si serré que ρ est inférieur à 1. Les godets du haut sont les plus pleins, et pourtant la roue reste immobile&#xa0;: ils perdent leur eau avant d’avoir pu aller nulle part.

**À essayer.** Ouvrez le robinet jusqu’à ce que ρ dépasse 1.</translation>
    </message>
    <message>
        <source>Students take chaos for randomness, or believe that a fine enough measurement would allow a forecast of any length.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: misconception</extracomment>
        <translation>Les élèves confondent chaos et hasard, ou croient qu’une mesure assez fine permettrait de prévoir aussi loin qu’on veut.</translation>
    </message>
    <message>
        <source>Take a vote before each run, and have the class call out when the pendulums part. Write the three times on the board, so that they see the equal gains for themselves.</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: advice</extracomment>
        <translation>Faites voter avant chaque simulation, et demandez à la classe de signaler l’instant où les pendules se séparent. Notez les trois temps au tableau, pour qu’elle constate elle-même que les gains sont égaux.</translation>
    </message>
    <message>
        <source>Somewhere between the small swing and the big one, prediction breaks down. Find where.

With the sliders, change the two starting angles, and watch *Separation*. Does it stay level, or climb? Is a higher start always worse?</source>
        <extracomment>lessons/01-butterfly-effect.chaoslab: text</extracomment>
        <translation>Quelque part entre la petite amplitude et la grande, la prévision devient impossible. Trouvez où.

Avec les curseurs, changez les deux angles initiaux, et observez l’*Écart*. Reste-t-il stable, ou grimpe-t-il&#xa0;? Un départ plus haut est-il toujours pire&#xa0;?</translation>
    </message>
    <message>
        <source>Students believe that motion needs a force along it, so that a thrown ball carries the throw with it, and feels no force at the top.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: misconception</extracomment>
        <translation>Les élèves croient que tout mouvement exige une force dans son sens&#xa0;: une balle lancée emporterait la force du lancer, et n’en subirait aucune au sommet.</translation>
    </message>
    <message>
        <source>Have everyone sketch the arrows before each run. Point out that the green arrow is the velocity, and not a force.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: advice</extracomment>
        <translation>Faites dessiner les flèches à chacun avant chaque simulation. Soulignez que la flèche verte est la vitesse, et non une force.</translation>
    </message>
    <message>
        <source>Neither. Ten times the force has ten times the mass to move. Both gain 9.81&#xa0;m/s in every second: $a = F/m$.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: answer</extracomment>
        <translation>Aucune. Une force dix fois plus grande a dix fois plus de masse à mouvoir. Toutes deux gagnent 9,81&#xa0;m/s à chaque seconde&#xa0;: $a = F/m$.</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Hauteur au-dessus du sol</translation>
    </message>
    <message>
        <source>Distance slid</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: title</extracomment>
        <translation>Distance de glissement</translation>
    </message>
    <message>
        <source>A spring has joined in. Where could the ball hang at rest, and what do the arrows do there? Is it slowest or fastest as it passes that place?

With a mouse, hold the pointer in the scene to pull the ball, and let go to throw it.</source>
        <extracomment>lessons/02-bouncing-ball.chaoslab: text</extracomment>
        <translation>Un ressort entre en jeu. Où la balle pourrait-elle pendre au repos, et qu’y font les flèches&#xa0;? Quand elle y passe, sa vitesse est-elle minimale ou maximale&#xa0;?

À la souris, maintenez le bouton dans la scène pour tirer la balle, et relâchez-le pour la lancer.</translation>
    </message>
    <message>
        <source>Students think that friction uses energy up, and that each part of a system keeps its own energy.</source>
        <extracomment>lessons/03-energy.chaoslab: misconception</extracomment>
        <translation>Les élèves pensent que le frottement fait disparaître l’énergie, et que chaque partie d’un système garde la sienne.</translation>
    </message>
    <message>
        <source>Let the class work out the energy at the start, and the cost of a flip, before you run. At each pause, ask where the energy is now.</source>
        <extracomment>lessons/03-energy.chaoslab: advice</extracomment>
        <translation>Avant de simuler, faites calculer l’énergie de départ, et ce que coûte un retournement. À chaque pause, demandez où se trouve l’énergie.</translation>
    </message>
    <message>
        <source>A heavy bob and a light one</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Une boule lourde et une légère</translation>
    </message>
    <message>
        <source>Speed of the lower bob</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Vitesse de la boule du bas</translation>
    </message>
    <message>
        <source>Over the top?</source>
        <extracomment>lessons/03-energy.chaoslab: title</extracomment>
        <translation>Par-dessus le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>Linear and nonlinear swings</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Oscillations linéaires et non linéaires</translation>
    </message>
    <message>
        <source>What sets the time of a pendulum&apos;s swing: its mass, its length, or how far it swings? The textbook&apos;s formula has a short answer, and it is not quite true.

You will test each in turn, race a real pendulum against the formula, and find where the formula fails.</source>
        <extracomment>lessons/04-swings.chaoslab: notes</extracomment>
        <translation>Qu’est-ce qui fixe la durée d’une oscillation&#xa0;: la masse du pendule, sa longueur ou son amplitude&#xa0;? La formule des manuels donne une réponse courte, qui n’est pas tout à fait vraie.

Vous testerez chaque hypothèse, confronterez un vrai pendule à la formule, et trouverez où elle échoue.</translation>
    </message>
    <message>
        <source>Students take the small-angle formula for an exact law, so that the period never depends on the amplitude. Many also expect a heavier bob to swing faster.</source>
        <extracomment>lessons/04-swings.chaoslab: misconception</extracomment>
        <translation>Les élèves prennent la formule des petits angles pour une loi exacte, si bien que la période ne dépendrait jamais de l’amplitude. Beaucoup pensent aussi qu’une boule plus lourde oscille plus vite.</translation>
    </message>
    <message>
        <source>Take a vote before each race. Let the first three steps build trust in the formula, so that the fourth comes as a surprise. The elliptic integral needs only to be named.</source>
        <extracomment>lessons/04-swings.chaoslab: advice</extracomment>
        <translation>Faites voter avant chaque course. Laissez les trois premières étapes donner confiance en la formule, pour que la quatrième surprenne. Il suffit de nommer l’intégrale elliptique.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Léger et lourd</translation>
    </message>
    <message>
        <source>Two pendulums are 1 m long, and both are let go from 10°. One bob has a mass of 1 kg, and the other of 4 kg. There is no friction.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Deux pendules longs de 1&#xa0;m sont lâchés à 10°. Une boule a une masse de 1&#xa0;kg, et l’autre de 4&#xa0;kg. Il n’y a pas de frottement.</translation>
    </message>
    <message>
        <source>Which will be back first: the light bob, or the heavy one?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Laquelle reviendra la première&#xa0;: la boule légère ou la lourde&#xa0;?</translation>
    </message>
    <message>
        <source>Neither: their curves coincide. Both take 2.01 s to swing there and back: that is their **period**. Gravity pulls the heavy bob 4 times as hard, but it is just as many times harder to speed up, so the mass cancels.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Aucune&#xa0;: leurs courbes se confondent. Les deux font l’aller et retour en 2,01&#xa0;s&#xa0;: c’est leur **période**. La pesanteur tire 4 fois plus fort sur la boule lourde, mais celle-ci est quatre fois plus dure à accélérer&#xa0;: la masse se simplifie.</translation>
    </message>
    <message>
        <source>Heavy bob</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Boule lourde</translation>
    </message>
    <message>
        <source>Light bob</source>
        <extracomment>lessons/04-swings.chaoslab: main_title</extracomment>
        <translation>Boule légère</translation>
    </message>
    <message>
        <source>Long and short</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Long et court</translation>
    </message>
    <message>
        <source>Now the bobs are alike, but the rods are not. One is 1 m long, and the other 0.25 m. They start at the same angle, on opposite sides.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Cette fois les boules sont identiques, mais pas les tiges. L’une mesure 1&#xa0;m, et l’autre 0,25&#xa0;m. Elles partent du même angle, de part et d’autre.</translation>
    </message>
    <message>
        <source>While the long pendulum swings once, how many times will the short one swing?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Pendant que le pendule long fait une oscillation, combien le court en fera-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Twice, not four times: its period is 1.00 s, against 2.01 s. The period grows as the square root of the length. The textbook&apos;s formula is $T_0 = 2\pi\sqrt{l/g}$.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Deux, et non quatre&#xa0;: sa période est de 1,00&#xa0;s, contre 2,01&#xa0;s. La période croît comme la racine carrée de la longueur. La formule des manuels est $T_0 = 2\pi\sqrt{l/g}$.</translation>
    </message>
    <message>
        <source>Twice as far to go</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Deux fois plus de chemin</translation>
    </message>
    <message>
        <source>The rods are equal again. One bob starts from 10°, and the other from only 5°. This greatest angle of a swing is its **amplitude**.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Les tiges sont de nouveau égales. Une boule part de 10°, et l’autre de 5° seulement. Ce plus grand angle d’une oscillation est son **amplitude**.</translation>
    </message>
    <message>
        <source>One bob has twice as far to go. How much longer will it take?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Une boule a deux fois plus de chemin à faire. Mettra-t-elle beaucoup plus de temps&#xa0;?</translation>
    </message>
    <message>
        <source>Hardly any longer: 2.010 s, against 2.007 s. From twice as far it is pulled back almost twice as hard, so it moves twice as fast. A force in proportion to the displacement is called **linear**.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>À peine plus&#xa0;: 2,010&#xa0;s, contre 2,007&#xa0;s. Deux fois plus écartée, elle est rappelée presque deux fois plus fort, et va donc deux fois plus vite. Une force proportionnelle à l’écart est dite **linéaire**.</translation>
    </message>
    <message>
        <source>A race against the formula</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Une course contre la formule</translation>
    </message>
    <message>
        <source>The real pull along the arc is $mg\sin\theta$. The textbook makes it linear, $mg\theta$, and that model always takes 2.01 s. Here both start from 90°.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>La vraie force le long de l’arc est $mg\sin\theta$. Les manuels la rendent linéaire, $mg\theta$, et ce modèle met toujours 2,01&#xa0;s. Ici, les deux partent de 90°.</translation>
    </message>
    <message>
        <source>Will the real pendulum run ahead of the model, keep in step, or fall behind?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Le pendule réel va-t-il devancer le modèle, le suivre exactement, ou prendre du retard&#xa0;?</translation>
    </message>
    <message>
        <source>It falls behind: it takes 2.37 s, which is 18% longer. After three swings the two are on opposite sides. The real pull is weaker, because $\sin\theta$ is less than $\theta$. The pendulum is **nonlinear**.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Il prend du retard&#xa0;: il met 2,37&#xa0;s, soit 18&#xa0;% de plus. Après trois oscillations, les deux sont à l’opposé. La vraie force est plus faible, car $\sin\theta$ est inférieur à $\theta$. Le pendule est **non linéaire**.</translation>
    </message>
    <message>
        <source>Small-angle model</source>
        <extracomment>lessons/04-swings.chaoslab: title
----------
presets/pendulum/02-small-angle.chaoslab: title</extracomment>
        <translation>Modèle des petits angles</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <extracomment>lessons/04-swings.chaoslab: main_title
----------
presets/pendulum/02-small-angle.chaoslab: main_title</extracomment>
        <translation>Pendule réel</translation>
    </message>
    <message>
        <source>Almost from the top</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Presque du sommet</translation>
    </message>
    <message>
        <source>Both now start from 170°. The rod is stiff, so the bob stays on its circle. The model&apos;s angle will follow a pure cosine, as it always does.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Les deux partent maintenant de 170°. La tige est rigide, donc la boule reste sur son cercle. L’angle du modèle suivra un pur cosinus, comme toujours.</translation>
    </message>
    <message>
        <source>Will the real curve have the same shape, sharper peaks, or flatter peaks?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>La courbe réelle aura-t-elle la même forme, des sommets plus pointus, ou plus plats&#xa0;?</translation>
    </message>
    <message>
        <source>Flatter peaks. Near the top, gravity pulls almost along the rod, so the bob lingers there. A swing takes 4.89 s, or 2.44 times the model&apos;s. In a nonlinear system, a larger motion is not just a small one magnified.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Des sommets plus plats. Près du haut, la pesanteur tire presque le long de la tige, et la boule s’y attarde. Une oscillation dure 4,89&#xa0;s, soit 2,44 fois celle du modèle. Dans un système non linéaire, un grand mouvement n’est pas un petit mouvement agrandi.</translation>
    </message>
    <message>
        <source>Every amplitude</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Toutes les amplitudes</translation>
    </message>
    <message>
        <source>A study will time the swing for every amplitude up to 179°. So far we have 2.01 s from 10°, 2.37 s from 90° and 4.89 s from 170°.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Une étude va chronométrer l’oscillation pour chaque amplitude jusqu’à 179°. Nous avons déjà 2,01&#xa0;s pour 10°, 2,37&#xa0;s pour 90° et 4,89&#xa0;s pour 170°.</translation>
    </message>
    <message>
        <source>As the start nears the very top, does the period level off, or keep growing?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Quand le départ approche du sommet, la période plafonne-t-elle, ou croît-elle toujours&#xa0;?</translation>
    </message>
    <message>
        <source>It grows without limit: 7.8 s from 179°, and a bob exactly at the top never leaves. The curve follows the exact law, $T = 4\sqrt{l/g}\,K(k)$, where $K$ is an **elliptic integral** and $k$ is the sine of half the amplitude.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Elle croît sans limite&#xa0;: 7,8&#xa0;s pour 179°, et une boule exactement au sommet ne part jamais. La courbe suit la loi exacte, $T = 4\sqrt{l/g}\,K(k)$, où $K$ est une **intégrale elliptique** et $k$ le sinus de la moitié de l’amplitude.</translation>
    </message>
    <message>
        <source>Period against amplitude</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Période selon l’amplitude</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <extracomment>lessons/04-swings.chaoslab: title</extracomment>
        <translation>Petit, mais jusqu’où&#xa0;?</translation>
    </message>
    <message>
        <source>No real swing is exactly linear, but the formula is often good enough. Suppose that you can accept an error of 1% in the period. A study will look closely at the smaller swings.</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Aucune oscillation réelle n’est exactement linéaire, mais la formule suffit souvent. Supposons que vous acceptiez une erreur de 1&#xa0;% sur la période. Une étude va regarder de près les petites oscillations.</translation>
    </message>
    <message>
        <source>Up to what amplitude may you use the formula: a few degrees, about twenty, or about sixty?</source>
        <extracomment>lessons/04-swings.chaoslab: question</extracomment>
        <translation>Jusqu’à quelle amplitude pouvez-vous utiliser la formule&#xa0;: quelques degrés, une vingtaine, ou une soixantaine&#xa0;?</translation>
    </message>
    <message>
        <source>Up to 23°, where the curve crosses the upper line. The error grows as the square of the amplitude: $T \approx T_0(1 + \theta_0^2/16)$, in radians. That is why a pendulum clock keeps its swing small and steady.</source>
        <extracomment>lessons/04-swings.chaoslab: answer</extracomment>
        <translation>Jusqu’à 23°, où la courbe croise la ligne du haut. L’erreur croît comme le carré de l’amplitude&#xa0;: $T \approx T_0(1 + \theta_0^2/16)$, en radians. Voilà pourquoi une horloge garde à son balancier une amplitude petite et constante.</translation>
    </message>
    <message>
        <source>These 12 pendulums differ only in their amplitude. If they were linear, they would all pass the bottom together for ever. Watch which ones fall behind.

Then change the length. Does the fan open in the same way?</source>
        <extracomment>lessons/04-swings.chaoslab: text</extracomment>
        <translation>Ces 12 pendules ne diffèrent que par leur amplitude. S’ils étaient linéaires, ils passeraient toujours ensemble en bas. Regardez lesquels prennent du retard.

Changez ensuite la longueur. L’éventail s’ouvre-t-il de la même façon&#xa0;?</translation>
    </message>
    <message>
        <source>Phase portraits and stability</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Portraits de phase et stabilité</translation>
    </message>
    <message>
        <source>One picture can show everything that a pendulum will ever do, from every possible start, and you need not solve an equation to read it.

You will build that picture piece by piece: first near the bottom of the swing, then near the top, then as a whole, and at last with friction.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: notes</extracomment>
        <translation>Une seule image peut montrer tout ce que fera un pendule, pour tous les départs possibles, et nul besoin de résoudre une équation pour la lire.

Vous construirez cette image pièce par pièce&#xa0;: d’abord près du bas, puis près du sommet, puis en entier, et enfin avec du frottement.</translation>
    </message>
    <message>
        <source>Students read a curve in the phase plane as the path of the bob through the room. It is a history of states, and its height is a velocity.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: misconception</extracomment>
        <translation>Les élèves lisent une courbe du plan de phase comme le trajet de la boule dans la pièce. C’est une suite d’états, et sa hauteur est une vitesse.</translation>
    </message>
    <message>
        <source>Have the class sketch each curve before the run. In the first step, ask where the bob is when the point is at the top of its loop.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: advice</extracomment>
        <translation>Faites esquisser chaque courbe avant la simulation. À la première étape, demandez où est la boule quand le point est en haut de sa boucle.</translation>
    </message>
    <message>
        <source>A state is a point</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Un état est un point</translation>
    </message>
    <message>
        <source>Two numbers fix a pendulum&apos;s future: its angle and its angular velocity. The chart plots one across and the other upwards, so each **state** is a point. We let go from 40°, with no friction.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Deux nombres fixent l’avenir d’un pendule&#xa0;: son angle et sa vitesse angulaire. Le graphique porte l’un en abscisse et l’autre en ordonnée&#xa0;: chaque **état** est un point. Nous le lâchons à 40°, sans frottement.</translation>
    </message>
    <message>
        <source>The bob goes to and fro along an arc. What shape will the point draw?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>La boule va et vient sur un arc. Quelle forme le point va-t-il tracer&#xa0;?</translation>
    </message>
    <message>
        <source>A closed loop, drawn clockwise once every 2.07 s. At its left and right ends the bob stops and turns. At its top and bottom the bob rushes through its lowest point. This chart is the **phase plane**.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Une boucle fermée, parcourue dans le sens horaire toutes les 2,07&#xa0;s. À gauche et à droite, la boule s’arrête et repart. En haut et en bas, elle passe à toute vitesse par son point le plus bas. Ce graphique est le **plan de phase**.</translation>
    </message>
    <message>
        <source>The centre</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Le centre</translation>
    </message>
    <message>
        <source>A bob that hangs at rest stays there: the dot in the middle is a **fixed point**. We disturb it three times, by 15°, 40° and 70°.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Une boule qui pend au repos y reste&#xa0;: le point du milieu est un **point fixe**. Nous la écartons trois fois, de 15°, 40° et 70°.</translation>
    </message>
    <message>
        <source>Will the three paths close in on the dot, run away from it, or do neither? Can they cross?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Les trois trajectoires vont-elles s’approcher du point, le fuir, ou ni l’un ni l’autre&#xa0;? Peuvent-elles se croiser&#xa0;?</translation>
    </message>
    <message>
        <source>Neither: each keeps its energy, and its own loop. Such a fixed point is a **centre**. It is stable, since a small disturbance stays small. Paths never cross, because one state cannot have two futures.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Ni l’un ni l’autre&#xa0;: chacune garde son énergie, et sa propre boucle. Un tel point fixe est un **centre**. Il est stable, car un petit écart reste petit. Les trajectoires ne se croisent jamais, car un état ne peut avoir deux avenirs.</translation>
    </message>
    <message>
        <source>The saddle</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Le col</translation>
    </message>
    <message>
        <source>There is another fixed point: the bob balanced at the top, at 180°. We miss it by 1°, and the bob drifts off. A portrait will show the paths of many states near the top.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Il existe un autre point fixe&#xa0;: la boule en équilibre au sommet, à 180°. Nous le manquons de 1°, et la boule s’en va. Un portrait va montrer les trajectoires de nombreux états voisins du sommet.</translation>
    </message>
    <message>
        <source>Do all the paths near the top lead away from it, or does any lead to it?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Toutes les trajectoires voisines du sommet s’en éloignent-elles, ou y en a-t-il qui y mènent&#xa0;?</translation>
    </message>
    <message>
        <source>Two lead in, along one arm of the pink cross: from either side, just the right speed brings the bob to rest at the top. Every other path bends away, along the other arm. This unstable fixed point is a **saddle**.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Deux y mènent, par une branche de la croix rose&#xa0;: de chaque côté, la vitesse exacte amène la boule au repos au sommet. Toutes les autres s’écartent, le long de l’autre branche. Ce point fixe instable est un **col**.</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Portrait de phase</translation>
    </message>
    <message>
        <source>The whole portrait</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Le portrait entier</translation>
    </message>
    <message>
        <source>This **phase portrait** shows every kind of motion at once. It repeats with each full turn of the angle. Centres and saddles take turns along the middle, and wavy paths run above and below.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Ce **portrait de phase** montre tous les genres de mouvement à la fois. Il se répète à chaque tour complet de l’angle. Centres et cols alternent au milieu, et des trajectoires ondulées passent au-dessus et au-dessous.</translation>
    </message>
    <message>
        <source>A kick of 400°/s puts the hanging bob on the upper wavy path. What will the pendulum do?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Un lancer à 400°/s met la boule sur la trajectoire ondulée du haut. Que va faire le pendule&#xa0;?</translation>
    </message>
    <message>
        <source>It goes over the top, round and round. The path never reaches zero velocity, so the bob never turns back. The dips in the wave are the top of its circle, where it slows to 177°/s.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Il passe par-dessus le sommet, tour après tour. La trajectoire n’atteint jamais la vitesse nulle, donc la boule ne fait jamais demi-tour. Les creux de l’onde sont le haut de son cercle, où elle ralentit à 177°/s.</translation>
    </message>
    <message>
        <source>The separatrix</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>La séparatrice</translation>
    </message>
    <message>
        <source>The path from saddle to saddle is the **separatrix**. It passes the bottom at $2\sqrt{g/l}$ = 359°/s. Two bobs are kicked from the bottom, with 355°/s and 362°/s.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>La trajectoire qui va de col en col est la **séparatrice**. Elle passe en bas à $2\sqrt{g/l}$&#xa0;=&#xa0;359°/s. Deux boules sont lancées du bas, à 355°/s et 362°/s.</translation>
    </message>
    <message>
        <source>The kicks differ by only 2%. How different will the two motions be?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Les lancers diffèrent de 2&#xa0;% seulement. À quel point les deux mouvements seront-ils différents&#xa0;?</translation>
    </message>
    <message>
        <source>They differ in kind. The slower bob stops at 163° and swings back, and the faster one creeps over the top and spins on. The separatrix parts swinging from spinning: it has just the energy to reach the top.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Ils sont de nature différente. La boule lente s’arrête à 163° et revient&#xa0;; la rapide franchit doucement le sommet et continue de tourner. La séparatrice sépare l’oscillation de la rotation&#xa0;: elle a juste l’énergie d’atteindre le sommet.</translation>
    </message>
    <message>
        <source>A little friction</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Un peu de frottement</translation>
    </message>
    <message>
        <source>Now the air drags on the bob, with a damping $b$ of 0.6 per second. We let go from 120°.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>L’air freine maintenant la boule, avec un amortissement $b$ de 0,6 par seconde. Nous la lâchons à 120°.</translation>
    </message>
    <message>
        <source>What becomes of the closed loop?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Que devient la boucle fermée&#xa0;?</translation>
    </message>
    <message>
        <source>It winds inwards, as the energy turns into heat. The centre has become a **stable spiral**. A disturbance now dies away, so this fixed point is an **attractor**: it draws in all the paths around it.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Elle s’enroule vers l’intérieur, à mesure que l’énergie devient chaleur. Le centre est devenu un **foyer stable**. Un écart s’éteint désormais&#xa0;: ce point fixe est un **attracteur**, qui attire toutes les trajectoires voisines.</translation>
    </message>
    <message>
        <source>A lot of friction</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: title</extracomment>
        <translation>Beaucoup de frottement</translation>
    </message>
    <message>
        <source>Now the pendulum hangs in syrup: $b$ is 8 per second. It starts from 120° again, and a portrait will add the paths from other states.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Le pendule baigne maintenant dans du sirop&#xa0;: $b$ vaut 8 par seconde. Il repart de 120°, et un portrait ajoutera les trajectoires d’autres états.</translation>
    </message>
    <message>
        <source>How many times will the bob swing through the bottom before it comes to rest?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: question</extracomment>
        <translation>Combien de fois la boule passera-t-elle par le bas avant de s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>Not once: it creeps home. The paths no longer wind round the fixed point, but slide in along one line. The spiral has become a **stable node**. The change comes at **critical damping**, $b = 2\sqrt{g/l}$, here 6.26 per second.</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: answer</extracomment>
        <translation>Pas une seule&#xa0;: elle revient lentement. Les trajectoires ne tournent plus autour du point fixe, mais y glissent le long d’une ligne. Le foyer est devenu un **nœud stable**. Le seuil est l’**amortissement critique**, $b = 2\sqrt{g/l}$, ici 6,26 par seconde.</translation>
    </message>
    <message>
        <source>A hard kick and a little friction: follow the point past the saddles, and count the turns until a spiral catches it.

Then change the kick. Can you make the bob linger at the top?</source>
        <extracomment>lessons/05-phase-portraits.chaoslab: text</extracomment>
        <translation>Un lancer vigoureux et un peu de frottement&#xa0;: suivez le point le long des cols, et comptez les tours jusqu’à ce qu’un foyer le capture.

Changez ensuite le lancer. Pouvez-vous faire en sorte que la boule s’attarde au sommet&#xa0;?</translation>
    </message>
    <message>
        <source>Students take any motion that looks complicated, or never repeats, for chaos. A sum of two modes is both, and is perfectly predictable.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: misconception</extracomment>
        <translation>Les élèves prennent pour du chaos tout mouvement qui paraît compliqué, ou qui ne se répète jamais. Une somme de deux modes est l’un et l’autre, et reste parfaitement prévisible.</translation>
    </message>
    <message>
        <source>Have the class mime each mode with an arm and a forearm. Let them turn the two periods into frequencies before the spectrum appears.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: advice</extracomment>
        <translation>Faites mimer chaque mode avec le bras et l’avant-bras. Faites convertir les deux périodes en fréquences avant que le spectre n’apparaisse.</translation>
    </message>
    <message>
        <source>A special start</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>Un départ particulier</translation>
    </message>
    <message>
        <source>The upper arm starts at 5°, and the lower $\sqrt{2}$ times as far out, at 7.07°. The second chart plots one angle against the other.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Le bras du haut part de 5°, et celui du bas d’un angle $\sqrt{2}$ fois plus grand, 7,07°. Le second graphique trace un angle en fonction de l’autre.</translation>
    </message>
    <message>
        <source>The other side</source>
        <extracomment>lessons/06-normal-modes.chaoslab: title</extracomment>
        <translation>De l’autre côté</translation>
    </message>
    <message>
        <source>Faster: it repeats every 1.1&#xa0;s, as each arm pulls the other back. For small swings, this **fast mode** and the **slow mode** have $\omega_\pm^2 = (2\pm\sqrt{2})\,g/l$, a ratio of 2.4 in frequency. There is no third: two arms, two modes.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Plus vite&#xa0;: il se répète toutes les 1,1&#xa0;s, car chaque bras rappelle l’autre. Aux petits angles, ce **mode rapide** et le **mode lent** ont $\omega_\pm^2 = (2\pm\sqrt{2})\,g/l$, soit un rapport de 2,4 en fréquence. Pas de troisième&#xa0;: deux bras, deux modes.</translation>
    </message>
    <message>
        <source>It survives, bent: the period has grown to 2.75&#xa0;s. Gravity&apos;s pull goes as $\sin\theta$, which falls behind $\theta$, so motions no longer simply add. But the copies stay together. **Nonlinear is not yet chaotic.**</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Il survit, déformé&#xa0;: la période est passée à 2,75&#xa0;s. Le rappel de la pesanteur varie comme $\sin\theta$, qui croît moins vite que $\theta$&#xa0;: les mouvements ne s’additionnent plus. Mais les copies restent groupées. **Non linéaire ne veut pas encore dire chaotique.**</translation>
    </message>
    <message>
        <source>For each starting angle of the upper arm, with the lower one hanging, a study will measure how fast neighbouring runs part: the *Lyapunov exponent*. Near zero is order. Well above zero is chaos.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: text</extracomment>
        <translation>Pour chaque angle initial du bras du haut, celui du bas pendant à la verticale, une étude va mesurer à quelle vitesse des trajectoires voisines s’écartent&#xa0;: l’*exposant de Lyapunov*. Près de zéro, c’est l’ordre. Bien au-dessus, le chaos.</translation>
    </message>
    <message>
        <source>Will the exponent grow steadily from the smallest swings, or stay near zero up to some angle?</source>
        <extracomment>lessons/06-normal-modes.chaoslab: question</extracomment>
        <translation>L’exposant va-t-il croître dès les plus petites amplitudes, ou rester près de zéro jusqu’à un certain angle&#xa0;?</translation>
    </message>
    <message>
        <source>It stays near zero for a long way, and takes off between 60° and 70°. Order survives a good deal of nonlinearity before it breaks. If you have a mouse, click the curve to run any start in the scene.</source>
        <extracomment>lessons/06-normal-modes.chaoslab: answer</extracomment>
        <translation>Il reste longtemps près de zéro, et décolle entre 60° et 70°. L’ordre supporte une bonne dose de non-linéarité avant de céder. Avec une souris, cliquez sur la courbe pour simuler un départ dans la scène.</translation>
    </message>
    <message>
        <source>Standing upside down</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Tenir la tête en bas</translation>
    </message>
    <message>
        <source>Nobody pushes a child who stands and squats on a swing, and yet the swing grows. Moving up and down in the right rhythm can upset a pendulum that hangs at rest.

You will find that rhythm, and then meet the opposite: a shake that lets a pendulum stand on its head.</source>
        <extracomment>lessons/07-upside-down.chaoslab: notes</extracomment>
        <translation>Personne ne pousse l’enfant qui se lève et s’accroupit sur une balançoire, et pourtant elle prend de l’élan. Monter et descendre au bon rythme peut déstabiliser un pendule qui pend au repos.

Vous trouverez ce rythme, puis découvrirez l’inverse&#xa0;: une secousse qui fait tenir un pendule la tête en bas.</translation>
    </message>
    <message>
        <source>Students expect the strongest response at the pendulum&apos;s own frequency. They also assume that anything which stays upside down is being balanced by feedback.</source>
        <extracomment>lessons/07-upside-down.chaoslab: misconception</extracomment>
        <translation>Les élèves attendent la plus forte réponse à la fréquence propre du pendule. Ils supposent aussi que tout ce qui tient la tête en bas est maintenu par une rétroaction.</translation>
    </message>
    <message>
        <source>Ask how often a child on a swing stands up in one swing there and back. Stress that the pivot moves blindly: nothing measures the lean.</source>
        <extracomment>lessons/07-upside-down.chaoslab: advice</extracomment>
        <translation>Demandez combien de fois un enfant se lève sur sa balançoire en un aller et retour. Insistez sur le fait que le pivot bouge à l’aveugle&#xa0;: rien ne mesure l’inclinaison.</translation>
    </message>
    <message>
        <source>A bob on a spring</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Une boule au bout d’un ressort</translation>
    </message>
    <message>
        <source>A bob on a spring can bounce, and it can swing. We pull it 0.3 m down, and only 3° to the side. With this stiff spring, it bounces 3 times in the time of one swing.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Une boule au bout d’un ressort peut rebondir et osciller. Nous la tirons de 0,3&#xa0;m vers le bas, et de 3° seulement de côté. Avec ce ressort raide, elle rebondit 3 fois pendant une oscillation.</translation>
    </message>
    <message>
        <source>The bounce holds plenty of energy. Will some of it go into a wide swing?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Le rebond contient beaucoup d’énergie. Une partie passera-t-elle dans une grande oscillation&#xa0;?</translation>
    </message>
    <message>
        <source>No. The swing stays at about 3°. The changing length sometimes helps the swing and sometimes hinders it, and the two effects cancel. The straight bounce is **stable**.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Non. L’oscillation reste d’environ 3°. La longueur qui varie aide parfois l’oscillation et parfois la freine, et les deux effets se compensent. Le rebond vertical est **stable**.</translation>
    </message>
    <message>
        <source>Two bounces to a swing</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Deux rebonds par oscillation</translation>
    </message>
    <message>
        <source>The start is the same: 0.3 m down, and 3° to the side. Only the spring is softer, so that the bob now bounces 2 times in the time of one swing.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Le départ est le même&#xa0;: 0,3&#xa0;m vers le bas, et 3° de côté. Seul le ressort est plus souple&#xa0;: la boule rebondit maintenant 2 fois pendant une oscillation.</translation>
    </message>
    <message>
        <source>Will it still bounce almost straight up and down?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Va-t-elle encore rebondir presque à la verticale&#xa0;?</translation>
    </message>
    <message>
        <source>No: the swing grows to 26°, while the bounce dies down. Each half of the swing now gets the same help. Nothing pushes sideways: it is a parameter, the length, that changes in rhythm. This is **parametric resonance**.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: l’oscillation atteint 26°, tandis que le rebond faiblit. Chaque demi-oscillation reçoit maintenant la même aide. Rien ne pousse de côté&#xa0;: c’est un paramètre, la longueur, qui varie en rythme. C’est la **résonance paramétrique**.</translation>
    </message>
    <message>
        <source>Shaking the pivot</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Secouer le pivot</translation>
    </message>
    <message>
        <source>Now a motor moves the pivot of a rigid pendulum 5 cm up and down, at an angular frequency Ω. Left alone, it swings at its own frequency $\omega_0$, once in 2.0 s. A study will try many values of Ω, each from 3°.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Un moteur fait maintenant monter et descendre de 5&#xa0;cm le pivot d’un pendule rigide, à la pulsation Ω. Seul, il oscille à sa pulsation propre $\omega_0$, une fois en 2,0&#xa0;s. Une étude va essayer de nombreuses valeurs de Ω, chacune depuis 3°.</translation>
    </message>
    <message>
        <source>Which shake will build up a wide swing: one at half its own frequency, at the same, or at double?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Quelle secousse créera une grande oscillation&#xa0;: à la moitié de sa pulsation propre, à la même, ou au double&#xa0;?</translation>
    </message>
    <message>
        <source>At double, or about once in 1.0 s: two shakes to a swing, as with the spring. There, hanging straight down has become **unstable**. At the pendulum&apos;s own frequency, this small shake builds up nothing.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Au double, soit environ une fois en 1,0&#xa0;s&#xa0;: deux secousses par oscillation, comme avec le ressort. Là, la position basse est devenue **instable**. À la pulsation propre du pendule, cette petite secousse n’amplifie rien.</translation>
    </message>
    <message>
        <source>Swing against the frequency of the shake</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Oscillation selon la pulsation de la secousse</translation>
    </message>
    <message>
        <source>Upside down</source>
        <extracomment>lessons/07-upside-down.chaoslab: title
----------
presets/kapitza/01-upside-down.chaoslab: title</extracomment>
        <translation>La tête en bas</translation>
    </message>
    <message>
        <source>We stand the pendulum, which is 1 m long, on its head, leaning by 10°. The pivot shakes 5 times a second, 10 cm each way. You see it in slow motion.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Nous dressons le pendule, long de 1&#xa0;m, la tête en bas, incliné de 10°. Le pivot vibre 5 fois par seconde, de 10&#xa0;cm de chaque côté. Vous le voyez au ralenti.</translation>
    </message>
    <message>
        <source>Will the pendulum fall?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Le pendule va-t-il tomber&#xa0;?</translation>
    </message>
    <message>
        <source>Yes. It trembles on the way, but after 1.3 s it passes the horizontal. Upright is an unstable position, as everybody knows, and this shake does not change that.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Oui. Il tremble en chemin, mais au bout de 1,3&#xa0;s il dépasse l’horizontale. La position dressée est instable, comme chacun sait, et cette secousse n’y change rien.</translation>
    </message>
    <message>
        <source>Lean from upright</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Écart à la verticale</translation>
    </message>
    <message>
        <source>A harder shake</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Une secousse plus forte</translation>
    </message>
    <message>
        <source>The same lean of 10° and the same rhythm, but the pivot now moves 20 cm each way. It moves blindly: nothing measures the lean.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Même inclinaison de 10° et même rythme, mais le pivot se déplace maintenant de 20&#xa0;cm de chaque côté. Il bouge à l’aveugle&#xa0;: rien ne mesure l’inclinaison.</translation>
    </message>
    <message>
        <source>Will it fall sooner than before, later, or never?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Va-t-il tomber plus tôt qu’avant, plus tard, ou jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Never: it sways about the upright. Each shake turns the rod towards the vertical and then away again, but the first comes when it leans more, and so has more leverage. What is left over beats gravity. This is **Kapitza&apos;s pendulum**.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Jamais&#xa0;: il se balance autour de la verticale. Chaque secousse tourne la tige vers la verticale puis l’en écarte, mais la redresse quand elle penche le plus, avec plus de levier. Le surplus l’emporte sur la pesanteur. C’est le **pendule de Kapitza**.</translation>
    </message>
    <message>
        <source>Is more always better?</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Plus fort, est-ce toujours mieux&#xa0;?</translation>
    </message>
    <message>
        <source>A study will try every shake up to 60 cm at this rhythm. Each run starts almost upright, and the study marks how far it ever leans. The scene shows a shake of 55 cm.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Une étude va essayer toutes les secousses jusqu’à 60&#xa0;cm à ce rythme. Chaque simulation part presque à la verticale, et l’étude note sa plus grande inclinaison. La scène montre une secousse de 55&#xa0;cm.</translation>
    </message>
    <message>
        <source>Once the shake is strong enough, does every stronger one hold the pendulum up too?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>Une fois la secousse assez forte, toutes les secousses plus fortes tiennent-elles aussi le pendule debout&#xa0;?</translation>
    </message>
    <message>
        <source>No. Upright is stable only from 14 to 47 cm: the dashed lines, which come from **Mathieu&apos;s equation**. A harder shake makes it sway faster, until there are two shakes to a sway. Then parametric resonance makes it flutter, and soon throws it over.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Non. Il ne tient debout que de 14 à 47&#xa0;cm&#xa0;: les tirets, issus de l’**équation de Mathieu**. Une secousse plus forte accélère son balancement, jusqu’à deux secousses par balancement. La résonance paramétrique le fait alors battre, et bientôt le renverse.</translation>
    </message>
    <message>
        <source>Greatest lean against the size of the shake</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Inclinaison maximale selon l’amplitude de la secousse</translation>
    </message>
    <message>
        <source>Faster instead of further</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Plus vite plutôt que plus loin</translation>
    </message>
    <message>
        <source>A shake of 10 cm was too small. We keep that size, but shake 10 times a second, twice as fast. A map will show the greatest lean for many frequencies Ω and sizes $a$.</source>
        <extracomment>lessons/07-upside-down.chaoslab: text</extracomment>
        <translation>Une secousse de 10&#xa0;cm était trop petite. Nous gardons cette amplitude, mais secouons 10 fois par seconde, deux fois plus vite. Une carte va montrer la plus grande inclinaison pour de nombreuses pulsations Ω et amplitudes $a$.</translation>
    </message>
    <message>
        <source>Can speed make up for size? If so, how small a shake will now do?</source>
        <extracomment>lessons/07-upside-down.chaoslab: question</extracomment>
        <translation>La rapidité peut-elle compenser l’amplitude&#xa0;? Si oui, quelle amplitude suffira maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>It can: the limit is now 7 cm, half as much as before. The pendulum stands in the dark region, whose lower edge follows $a\Omega = \sqrt{2gl}$. What counts is the pivot&apos;s top speed. Ion traps hold charged atoms by the same trick.</source>
        <extracomment>lessons/07-upside-down.chaoslab: answer</extracomment>
        <translation>Oui&#xa0;: la limite tombe à 7&#xa0;cm, moitié moins qu’avant. Le pendule tient dans la région sombre, dont le bord inférieur suit $a\Omega = \sqrt{2gl}$. Ce qui compte est la vitesse maximale du pivot. Les pièges à ions utilisent la même astuce.</translation>
    </message>
    <message>
        <source>Where the pendulum stands</source>
        <extracomment>lessons/07-upside-down.chaoslab: title</extracomment>
        <translation>Où le pendule tient debout</translation>
    </message>
    <message>
        <source>Limit cycles</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>Cycles limites</translation>
    </message>
    <message>
        <source>A heart, a clock and a bowed string keep a rhythm and a strength of their own, however they were started.

You will meet the circuit that Balthasar van der Pol studied, try to upset its rhythm, and ask whether it could ever be chaotic.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: notes</extracomment>
        <translation>Un cœur, une horloge et une corde frottée gardent un rythme et une force qui leur sont propres, quel que soit leur départ.

Vous découvrirez le circuit étudié par Balthasar van der Pol, tenterez de troubler son rythme, et chercherez s’il peut devenir chaotique.</translation>
    </message>
    <message>
        <source>Students take every closed loop for a limit cycle, and think that a lasting oscillation needs a rhythmic push. A limit cycle has no closed neighbours, and a steady supply of energy is enough.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: misconception</extracomment>
        <translation>Les élèves prennent toute boucle fermée pour un cycle limite, et croient qu’une oscillation durable exige une poussée rythmée. Un cycle limite n’a pas de voisines fermées, et un apport constant d’énergie suffit.</translation>
    </message>
    <message>
        <source>Give the lesson on phase portraits first. Before the last two steps, ask the class to draw an endless path inside a box that never crosses itself and never settles.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: advice</extracomment>
        <translation>Faites d’abord la leçon sur les portraits de phase. Avant les deux dernières étapes, demandez à la classe de tracer dans un cadre un chemin sans fin qui ne se croise jamais et ne se stabilise jamais.</translation>
    </message>
    <message>
        <source>First, a pendulum</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>D’abord, un pendule</translation>
    </message>
    <message>
        <source>A pendulum without friction swings 30° each way, which is a closed loop in the phase plane. After two swings, we give it one kick as it passes the bottom.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Un pendule sans frottement oscille de 30° de chaque côté, ce qui fait une boucle fermée dans le plan de phase. Après deux oscillations, nous lui donnons un coup quand il passe en bas.</translation>
    </message>
    <message>
        <source>Will it find its way back to the old loop?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>Retrouvera-t-il son ancienne boucle&#xa0;?</translation>
    </message>
    <message>
        <source>Never. It now swings 57° each way, and keeps that for good. Its loops lie side by side, and none is preferred. With friction they would all shrink to rest. Neither kind of pendulum can keep a size of its own.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>Jamais. Il oscille maintenant de 57° de chaque côté, et pour toujours. Ses boucles sont côte à côte, et aucune n’est préférée. Avec frottement, toutes se réduiraient au repos. Aucun de ces pendules ne peut garder une amplitude qui lui soit propre.</translation>
    </message>
    <message>
        <source>From the inside</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>De l’intérieur</translation>
    </message>
    <message>
        <source>Van der Pol&apos;s circuit obeys $\ddot{x} = \mu(1 - x^2)\dot{x} - x$. While the voltage $x$ is small, its friction is negative: a battery feeds the swing. We take μ = 1, and start at a tiny 0.1.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Le circuit de van der Pol obéit à $\ddot{x} = \mu(1 - x^2)\dot{x} - x$. Tant que la tension $x$ est petite, son frottement est négatif&#xa0;: une pile entretient l’oscillation. Nous prenons μ&#xa0;=&#xa0;1, et partons de 0,1 seulement.</translation>
    </message>
    <message>
        <source>The swing will grow. Will it grow for ever?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>L’oscillation va grandir. Grandira-t-elle sans fin&#xa0;?</translation>
    </message>
    <message>
        <source>No: it levels off at 2.01, and repeats every 6.66 units of time. At large voltages the friction is positive, and on this loop it takes out just what the battery puts in. The rhythm is its own: nothing drives it to and fro.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: elle plafonne à 2,01, et se répète toutes les 6,66 unités de temps. Aux grandes tensions le frottement est positif, et sur cette boucle il retire juste ce que la pile apporte. Ce rythme est le sien&#xa0;: rien ne le pousse en cadence.</translation>
    </message>
    <message>
        <source>From the outside</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>De l’extérieur</translation>
    </message>
    <message>
        <source>Now one circuit starts with a huge voltage, 4. With it runs the one from before, which starts at 0.1.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Un circuit part maintenant d’une tension énorme, 4. Le précédent l’accompagne, et part de 0,1.</translation>
    </message>
    <message>
        <source>Will the big start end with a larger swing than the small one, the same, or none at all?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>Le grand départ finira-t-il avec une oscillation plus grande que le petit, la même, ou aucune&#xa0;?</translation>
    </message>
    <message>
        <source>The same, 2.01. One path winds in and the other winds out, on to a single loop. A closed path with no closed neighbours is a **limit cycle**. This one is an attractor: every start but perfect rest ends on it.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>La même, 2,01. Une trajectoire s’enroule et l’autre se déroule, vers une seule boucle. Une trajectoire fermée sans voisine fermée est un **cycle limite**. Celui-ci est un attracteur&#xa0;: tout départ autre que le repos parfait y aboutit.</translation>
    </message>
    <message>
        <source>A kick</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Two circuits run in step on the cycle. After two swings we kick one of them, as we kicked the pendulum, and leave its twin alone.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Deux circuits oscillent en phase sur le cycle. Après deux oscillations, nous donnons un coup à l’un, comme au pendule, et laissons son jumeau tranquille.</translation>
    </message>
    <message>
        <source>Will the kicked one get back its old size? Will it get back in step with its twin?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>Celui qui reçoit le coup retrouvera-t-il son amplitude&#xa0;? Se remettra-t-il en phase avec son jumeau&#xa0;?</translation>
    </message>
    <message>
        <source>Its size, yes: it is soon back at 2.01. Its timing, no: it stays 1.6 units of time behind. A limit cycle undoes a push away from the loop, but not a shift along it. A jolted clock ticks as before, and shows the wrong time.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>Son amplitude, oui&#xa0;: il revient vite à 2,01. Sa phase, non&#xa0;: il garde 1,6 unité de temps de retard. Un cycle limite corrige un écart à la boucle, mais pas un décalage le long de celle-ci. Une horloge secouée bat comme avant, mais n’est plus à l’heure.</translation>
    </message>
    <message>
        <source>Strong feedback</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>Une forte rétroaction</translation>
    </message>
    <message>
        <source>We raise the feedback μ from 1 to 6. Both the battery&apos;s push and the friction are now much stronger.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Nous portons la rétroaction μ de 1 à 6. La poussée de la pile et le frottement sont maintenant bien plus forts.</translation>
    </message>
    <message>
        <source>Will the swing be much larger? Will its rhythm be faster, or slower?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>L’oscillation sera-t-elle bien plus grande&#xa0;? Son rythme sera-t-il plus rapide, ou plus lent&#xa0;?</translation>
    </message>
    <message>
        <source>The size hardly changes, at 2.02, but the period grows from 6.66 to 13.1. The voltage creeps down to about 1, where the friction changes sign, and then jumps. This is a **relaxation oscillation**, like the firing of a nerve.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>L’amplitude change à peine, à 2,02, mais la période passe de 6,66 à 13,1. La tension descend lentement jusque vers 1, où le frottement change de signe, puis saute. C’est une **oscillation de relaxation**, comme la décharge d’un nerf.</translation>
    </message>
    <message>
        <source>Could it be chaotic?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>Pourrait-il être chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>The circuit is nonlinear, and its jumps are violent. Here are 50 copies of it, with starting voltages 0.001 apart. *Separation* measures how far they are from the first one.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>Le circuit est non linéaire, et ses sauts sont violents. En voici 50 copies, dont les tensions de départ diffèrent de 0,001. L’*Écart* mesure leur distance à la première.</translation>
    </message>
    <message>
        <source>Will their differences keep growing, as in the butterfly effect?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>Leurs différences vont-elles croître sans cesse, comme dans l’effet papillon&#xa0;?</translation>
    </message>
    <message>
        <source>No: they stretch at each jump, and close up again. In a plane a path cannot cross itself, so it fences itself in. If it stays bounded and clear of fixed points, it must approach a loop. That is the **Poincaré–Bendixson theorem**.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: elles s’étirent à chaque saut, puis se resserrent. Dans un plan, une trajectoire ne peut se croiser&#xa0;: elle s’enferme donc elle-même. Si elle reste bornée et loin des points fixes, elle tend vers une boucle. C’est le **théorème de Poincaré-Bendixson**.</translation>
    </message>
    <message>
        <source>One more dimension</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: title</extracomment>
        <translation>Une dimension de plus</translation>
    </message>
    <message>
        <source>Rössler&apos;s oscillator also feeds its small swings, but its state has three variables, and not two. Again 50 copies start 0.001 apart.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: text</extracomment>
        <translation>L’oscillateur de Rössler amplifie lui aussi ses petites oscillations, mais son état a trois variables, et non deux. De nouveau, 50 copies partent à 0,001 les unes des autres.</translation>
    </message>
    <message>
        <source>Must this path settle on a loop too, with the copies close together?</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: question</extracomment>
        <translation>Cette trajectoire doit-elle aussi finir sur une boucle, avec des copies groupées&#xa0;?</translation>
    </message>
    <message>
        <source>No. It lifts out of the plane and passes over its own track, so nothing fences it in. The copies drift far apart: this is **chaos**. A smooth flow needs at least three variables for it, and the clock of a drive counts as one.</source>
        <extracomment>lessons/08-limit-cycles.chaoslab: answer</extracomment>
        <translation>Non. Elle quitte le plan et passe au-dessus de sa propre trace&#xa0;: rien ne l’enferme. Les copies s’éloignent beaucoup&#xa0;: c’est le **chaos**. Un flot régulier a besoin pour cela d’au moins trois variables, et l’horloge d’une excitation compte pour une.</translation>
    </message>
    <message>
        <source>Resonance and hysteresis</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Résonance et hystérésis</translation>
    </message>
    <message>
        <source>A small push in the right rhythm builds up a large swing. With an ideal spring, the rhythm alone decides how large. But many real springs stiffen as they stretch.

You will find the resonance of an ideal spring, and then see how much of it survives that one change.</source>
        <extracomment>lessons/09-resonance.chaoslab: notes</extracomment>
        <translation>Une petite poussée au bon rythme crée une grande oscillation. Avec un ressort idéal, le rythme seul en fixe l’amplitude. Mais bien des ressorts réels se raidissent en s’étirant.

Vous trouverez la résonance d’un ressort idéal, puis verrez ce qu’il en reste après ce seul changement.</translation>
    </message>
    <message>
        <source>Students believe that friction always wipes out the start, so that one drive gives one motion. That is sure only for a linear system.</source>
        <extracomment>lessons/09-resonance.chaoslab: misconception</extracomment>
        <translation>Les élèves croient que le frottement efface toujours le départ, si bien qu’une excitation donnerait un seul mouvement. Ce n’est assuré que pour un système linéaire.</translation>
    </message>
    <message>
        <source>The bowl is a picture of the spring&apos;s energy, and the arrow is the drive. Have the class sketch each curve of amplitude before its study appears.</source>
        <extracomment>lessons/09-resonance.chaoslab: advice</extracomment>
        <translation>La cuvette représente l’énergie du ressort, et la flèche l’excitation. Faites esquisser chaque courbe d’amplitude avant que son étude n’apparaisse.</translation>
    </message>
    <message>
        <source>In its own rhythm</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>À son propre rythme</translation>
    </message>
    <message>
        <source>The bowl stands for an ideal spring, whose own angular frequency is 1. A steady force of 0.2 would move the mass by 0.2. Instead that force, the arrow, goes to and fro at the frequency ω = 1. There is a little friction.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>La cuvette représente un ressort idéal, de pulsation propre 1. Une force constante de 0,2 déplacerait la masse de 0,2. Mais cette force, la flèche, va et vient à la pulsation ω&#xa0;=&#xa0;1. Il y a un peu de frottement.</translation>
    </message>
    <message>
        <source>How far will the mass swing: about as far as that, twice as far, or ten times as far?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Jusqu’où la masse oscillera-t-elle&#xa0;: à peu près aussi loin, deux fois plus loin, ou dix fois plus loin&#xa0;?</translation>
    </message>
    <message>
        <source>Ten times as far: the amplitude climbs to 2.0. The force always points the way that the mass is moving, so each push adds energy, until friction takes out as much. This is **resonance**.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Dix fois plus loin&#xa0;: l’amplitude monte à 2,0. La force pointe toujours dans le sens du mouvement, donc chaque poussée ajoute de l’énergie, jusqu’à ce que le frottement en retire autant. C’est la **résonance**.</translation>
    </message>
    <message>
        <source>The resonance curve</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>La courbe de résonance</translation>
    </message>
    <message>
        <source>We push just as hard, but faster: ω = 1.4. A study will try all the frequencies from 0.5 to 2, and mark the amplitude once each has settled.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>Nous poussons aussi fort, mais plus vite&#xa0;: ω&#xa0;=&#xa0;1,4. Une étude va essayer toutes les pulsations de 0,5 à 2, et noter l’amplitude une fois le mouvement établi.</translation>
    </message>
    <message>
        <source>Will faster pushes give a larger swing, about the same, or a much smaller one?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Des poussées plus rapides donneront-elles une oscillation plus grande, à peu près égale, ou bien plus petite&#xa0;?</translation>
    </message>
    <message>
        <source>Much smaller: only 0.21. Out of rhythm, the force hinders the mass almost as much as it helps. The **resonance curve** has one narrow, upright peak, at the spring&apos;s own frequency.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Bien plus petite&#xa0;: 0,21 seulement. Hors du rythme, la force freine la masse presque autant qu’elle l’aide. La **courbe de résonance** a un seul pic, étroit et droit, à la pulsation propre du ressort.</translation>
    </message>
    <message>
        <source>Amplitude against the frequency of the drive</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Amplitude selon la pulsation de l’excitation</translation>
    </message>
    <message>
        <source>A head start</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Une longueur d’avance</translation>
    </message>
    <message>
        <source>The drive stays at ω = 1.4. One mass starts at rest in the middle, and another starts with a wide swing.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>L’excitation reste à ω&#xa0;=&#xa0;1,4. Une masse part du repos au milieu, et une autre part avec une grande oscillation.</translation>
    </message>
    <message>
        <source>Will the one with the head start keep a wider swing?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Celle qui a de l’avance gardera-t-elle une oscillation plus ample&#xa0;?</translation>
    </message>
    <message>
        <source>No. Friction wipes out the start, and the two end in the very same motion, with the amplitude 0.21. With a **linear** spring, whose force is in proportion to its stretch, one drive gives one settled motion.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Non. Le frottement efface le départ, et les deux finissent dans le même mouvement, d’amplitude 0,21. Avec un ressort **linéaire**, dont la force est proportionnelle à l’allongement, une excitation donne un seul mouvement établi.</translation>
    </message>
    <message>
        <source>A spring that stiffens</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Un ressort qui se raidit</translation>
    </message>
    <message>
        <source>Duffing&apos;s spring pulls back with $x + x^3$: the further it stretches, the stiffer it gets. The study will raise the frequency in small steps, and never stop the mass in between.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>Le ressort de Duffing exerce un rappel en $x + x^3$&#xa0;: plus il s’étire, plus il est raide. L’étude va augmenter la pulsation par petits pas, sans jamais arrêter la masse entre deux.</translation>
    </message>
    <message>
        <source>Will the peak stay where it was, move to lower frequencies, or move to higher ones?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Le pic va-t-il rester en place, aller vers les basses pulsations, ou vers les hautes&#xa0;?</translation>
    </message>
    <message>
        <source>To higher ones. A wider swing feels a stiffer spring, and so has a faster rhythm of its own: the peak **leans over**. The amplitude climbs to 1.3, and just past ω = 1.5 it falls off a cliff. The dashed curve is the ideal spring&apos;s.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Vers les hautes. Une oscillation plus ample rencontre un ressort plus raide, et a donc un rythme propre plus rapide&#xa0;: le pic **penche**. L’amplitude monte à 1,3, et juste après ω&#xa0;=&#xa0;1,5 elle s’effondre. La courbe en tirets est celle du ressort idéal.</translation>
    </message>
    <message>
        <source>The same race again</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>La même course</translation>
    </message>
    <message>
        <source>We repeat the race with the stiffening spring, at ω = 1.4. As before, one mass starts at rest and the other with a wide swing. They have the same drive and the same friction.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>Nous refaisons la course avec le ressort qui se raidit, à ω&#xa0;=&#xa0;1,4. Comme avant, une masse part du repos et l’autre avec une grande oscillation. Elles ont la même excitation et le même frottement.</translation>
    </message>
    <message>
        <source>Will friction make the two end alike again?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Le frottement va-t-il encore les mener au même mouvement&#xa0;?</translation>
    </message>
    <message>
        <source>No: one keeps an amplitude of 1.2, and the other settles at 0.21. The wide swing stiffens the spring enough to stay in tune with the drive, and the narrow one does not. Both are **stable**, and the start chooses between them.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: l’une garde une amplitude de 1,2, et l’autre s’établit à 0,21. La grande oscillation raidit assez le ressort pour rester accordée à l’excitation, mais pas la petite. Les deux sont **stables**, et le départ choisit entre elles.</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Aller et retour</translation>
    </message>
    <message>
        <source>The mass is in its wide swing, at ω = 1.4. We turn the frequency up to 1.6, beyond the cliff, and the swing will collapse. Then we turn it back to 1.4.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>La masse est dans sa grande oscillation, à ω&#xa0;=&#xa0;1,4. Nous montons la pulsation à 1,6, au-delà du saut, et l’oscillation va s’effondrer. Puis nous revenons à 1,4.</translation>
    </message>
    <message>
        <source>Every setting is then as it was. Will the wide swing come back?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>Tous les réglages sont alors comme avant. La grande oscillation reviendra-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>No. The amplitude was 1.2, and with the same settings it is now 0.21. Undoing the cause does not undo the effect: the motion depends on its history. This is **hysteresis**.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Non. L’amplitude était de 1,2, et avec les mêmes réglages elle est maintenant de 0,21. Annuler la cause n’annule pas l’effet&#xa0;: le mouvement dépend de son histoire. C’est l’**hystérésis**.</translation>
    </message>
    <message>
        <source>Frequency of the drive</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Pulsation de l’excitation</translation>
    </message>
    <message>
        <source>Up and down</source>
        <extracomment>lessons/09-resonance.chaoslab: title</extracomment>
        <translation>Monter et descendre</translation>
    </message>
    <message>
        <source>The study will now raise the frequency from 0.5 to 2, and then lower it again. On the way up, the swing collapsed just past ω = 1.5.</source>
        <extracomment>lessons/09-resonance.chaoslab: text</extracomment>
        <translation>L’étude va maintenant monter la pulsation de 0,5 à 2, puis la redescendre. À la montée, l’oscillation s’est effondrée juste après ω&#xa0;=&#xa0;1,5.</translation>
    </message>
    <message>
        <source>On the way down, will the wide swing ever return? If so, at the same frequency, a higher one or a lower one?</source>
        <extracomment>lessons/09-resonance.chaoslab: question</extracomment>
        <translation>À la descente, la grande oscillation reviendra-t-elle&#xa0;? Si oui, à la même pulsation, plus haut ou plus bas&#xa0;?</translation>
    </message>
    <message>
        <source>It returns with a jump, but only at ω = 1.25. The mass stays in each swing for as long as that swing exists. Between the two jumps both exist, and the curves enclose a **hysteresis loop**.</source>
        <extracomment>lessons/09-resonance.chaoslab: answer</extracomment>
        <translation>Elle revient d’un bond, mais seulement à ω&#xa0;=&#xa0;1,25. La masse reste dans chaque oscillation tant que celle-ci existe. Entre les deux sauts, les deux existent, et les courbes entourent un **cycle d’hystérésis**.</translation>
    </message>
    <message>
        <source>Bifurcations</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Bifurcations</translation>
    </message>
    <message>
        <source>Turn a knob a little, and usually a system changes a little. But at certain settings a ruler buckles, a switch snaps over or a microphone begins to howl. Such a change in kind is a bifurcation.

You will meet the three commonest ones, learn to read their diagrams, and find two of them on the way to chaos.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: notes</extracomment>
        <translation>Tournez un peu un bouton, et d’ordinaire un système change un peu. Mais à certains réglages une règle flambe, un interrupteur bascule ou un micro se met à siffler. Un tel changement de nature est une bifurcation.

Vous découvrirez les trois plus courantes, apprendrez à lire leurs diagrammes, et en retrouverez deux sur la route du chaos.</translation>
    </message>
    <message>
        <source>Students read a bifurcation diagram as a graph against time. Each setting along its horizontal axis is a separate experiment.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: misconception</extracomment>
        <translation>Les élèves lisent un diagramme de bifurcation comme un graphique en fonction du temps. Chaque réglage de son axe horizontal est une expérience distincte.</translation>
    </message>
    <message>
        <source>Bring a plastic ruler, and squeeze its ends until it buckles. On each diagram, hold the ruler upright and ask the class to count the stable and unstable states that it crosses.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: advice</extracomment>
        <translation>Apportez une règle en plastique, et pressez ses bouts jusqu’à ce qu’elle flambe. Sur chaque diagramme, tenez la règle à la verticale et faites compter les états stables et instables qu’elle croise.</translation>
    </message>
    <message>
        <source>Squeezing a ruler</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Comprimer une règle</translation>
    </message>
    <message>
        <source>Squeeze a ruler from its ends, and its stiffness α falls. Its bend $x$ feels a force $-\alpha x - x^3$, like a ball in this bowl. Two balls settle from opposite sides, and then α goes from 1 to −1.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Comprimez une règle par ses bouts, et sa raideur α diminue. Sa flexion $x$ subit une force $-\alpha x - x^3$, comme une bille dans cette cuvette. Deux billes venues de côtés opposés s’y arrêtent, puis α passe de 1 à −1.</translation>
    </message>
    <message>
        <source>The force in the middle is still zero. Will the balls stay there?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>La force au milieu reste nulle. Les billes vont-elles y rester&#xa0;?</translation>
    </message>
    <message>
        <source>No: the middle has become a hilltop, and they roll to new rests at 1 and −1. The least wobble decides which. A change in the number or the stability of the rests is a **bifurcation**.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: le milieu est devenu un sommet, et elles roulent vers de nouveaux équilibres, en 1 et −1. Le moindre frémissement décide lequel. Un changement du nombre ou de la stabilité des équilibres est une **bifurcation**.</translation>
    </message>
    <message>
        <source>The pitchfork</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>La fourche</translation>
    </message>
    <message>
        <source>A study will follow every rest as α changes: solid where it is stable, and dashed where it is not. At α = −1 the bend was 1. In the scene, α is only −0.25.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Une étude va suivre chaque équilibre quand α varie&#xa0;: en trait plein s’il est stable, en tirets sinon. À α&#xa0;=&#xa0;−1, la flexion valait 1. Dans la scène, α&#xa0;=&#xa0;−0,25 seulement.</translation>
    </message>
    <message>
        <source>We are only a quarter as far below zero. Will the bend be a quarter as large?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>Nous sommes quatre fois moins loin sous zéro. La flexion sera-t-elle quatre fois plus petite&#xa0;?</translation>
    </message>
    <message>
        <source>No, half as large: 0.5. The new rests are at $\pm\sqrt{-\alpha}$, so they part steeply at first. At α = 0, one stable rest turns unstable and gives off two stable ones. The shape gives this bifurcation its name: the **pitchfork**.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Non, deux fois&#xa0;: 0,5. Les nouveaux équilibres sont en $\pm\sqrt{-\alpha}$, et s’écartent donc d’abord très vite. À α&#xa0;=&#xa0;0, un équilibre stable devient instable et en engendre deux stables. Sa forme donne son nom à cette bifurcation&#xa0;: la **fourche**.</translation>
    </message>
    <message>
        <source>Rests against the stiffness</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Équilibres selon la raideur</translation>
    </message>
    <message>
        <source>Pushed from the side</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Poussée de côté</translation>
    </message>
    <message>
        <source>The ruler is bent to the left, and we press it to the right with a force $h$, which tilts the bowl. With heavy friction, $\dot{x} = h + x - x^3$. We raise $h$ in 5 equal steps of 0.1.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>La règle est fléchie à gauche, et nous la pressons vers la droite avec une force $h$, qui incline la cuvette. Avec un fort frottement, $\dot{x} = h + x - x^3$. Nous augmentons $h$ en 5 pas égaux de 0,1.</translation>
    </message>
    <message>
        <source>Will equal steps in the force move the ball by roughly equal amounts?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>Des pas de force égaux déplaceront-ils la bille de quantités à peu près égales&#xa0;?</translation>
    </message>
    <message>
        <source>Only at first. Three steps move it by 0.2 in all, and the fourth by 1.9. Its hollow has vanished, so it slides all the way to the other one: the ruler snaps through. This is a **tipping point**.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Seulement au début. Trois pas la déplacent de 0,2 en tout, et le quatrième de 1,9. Son creux a disparu, et elle glisse jusqu’à l’autre&#xa0;: la règle bascule d’un coup. C’est un **point de bascule**.</translation>
    </message>
    <message>
        <source>Sideways force</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Force latérale</translation>
    </message>
    <message>
        <source>The saddle-node</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Le nœud-col</translation>
    </message>
    <message>
        <source>The left hollow was there at $h$ = 0.3, and gone at 0.4. A study will follow every rest as the force changes, including the unstable one on the hilltop.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Le creux de gauche était là à $h$&#xa0;=&#xa0;0,3, et avait disparu à 0,4. Une étude va suivre chaque équilibre quand la force varie, y compris l’équilibre instable du sommet.</translation>
    </message>
    <message>
        <source>Where did the stable rest go? Did it turn unstable, as in the pitchfork?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>Où est passé l’équilibre stable&#xa0;? Est-il devenu instable, comme dans la fourche&#xa0;?</translation>
    </message>
    <message>
        <source>No: it met the unstable rest at $h$ = 0.385, and both vanished. The solid and dashed branches join in a fold. This is a **saddle-node** bifurcation. Just beyond it, the ball still crawls where the two used to be.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: il a rencontré l’équilibre instable à $h$&#xa0;=&#xa0;0,385, et les deux ont disparu. La branche pleine et celle en tirets se rejoignent en un pli. C’est une bifurcation **nœud-col**. Juste après, la bille traîne encore là où ils étaient.</translation>
    </message>
    <message>
        <source>Rests against the force</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Équilibres selon la force</translation>
    </message>
    <message>
        <source>Turning up the gain</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Monter le gain</translation>
    </message>
    <message>
        <source>In this amplifier, $\ddot{x} = (\mu - x^2)\dot{x} - x$, and zero is the only rest. With the gain μ at −0.25, a disturbance dies away. Then we turn μ up to 0.25.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Dans cet amplificateur, $\ddot{x} = (\mu - x^2)\dot{x} - x$, et zéro est le seul équilibre. Avec le gain μ à −0,25, une perturbation s’éteint. Puis nous montons μ à 0,25.</translation>
    </message>
    <message>
        <source>The rest will turn unstable, and there is no other one to go to. What will the signal do?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>L’équilibre va devenir instable, et il n’y en a pas d’autre où aller. Que va faire le signal&#xa0;?</translation>
    </message>
    <message>
        <source>It spirals out to a limit cycle, with the amplitude 1.0: the amplifier howls. A rest that loses its stability by a growing oscillation has passed a **Hopf** bifurcation.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Il s’éloigne en spirale jusqu’à un cycle limite, d’amplitude 1,0&#xa0;: l’amplificateur siffle. Un équilibre qui perd sa stabilité par une oscillation croissante a franchi une bifurcation de **Hopf**.</translation>
    </message>
    <message>
        <source>Three diagrams</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Trois diagrammes</translation>
    </message>
    <message>
        <source>Here are the saddle-node, the pitchfork and the Hopf bifurcation, whose cycle is drawn by its extremes. Their knobs start at 0, −0.5 and −0.5. We turn each up to 0.5, past its bifurcation, and then back.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Voici le nœud-col, la fourche et la bifurcation de Hopf, dont le cycle est tracé par ses valeurs extrêmes. Leurs boutons partent de 0, −0,5 et −0,5. Nous montons chacun à 0,5, au-delà de sa bifurcation, puis le ramenons.</translation>
    </message>
    <message>
        <source>Read the diagrams. Which of the three will not return to the state that it began in?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>Lisez les diagrammes. Lequel des trois ne reviendra pas à son état de départ&#xa0;?</translation>
    </message>
    <message>
        <source>The saddle-node: it began at −1, and stays at 1. It jumped to a distant branch, which is still stable when the knob is back. In the other two here, the new state grows out of the old one, and shrinks back into it.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Le nœud-col&#xa0;: parti de −1, il reste à 1. Il a sauté sur une branche lointaine, encore stable quand le bouton est revenu. Dans les deux autres cas, ici, le nouvel état naît de l’ancien, et s’y résorbe.</translation>
    </message>
    <message>
        <source>Saddle-node</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Nœud-col</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Fourche</translation>
    </message>
    <message>
        <source>Hopf</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Hopf</translation>
    </message>
    <message>
        <source>On the way to chaos</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>Sur la route du chaos</translation>
    </message>
    <message>
        <source>In Lorenz&apos;s model, air is heated from below, and $x$ is the speed at which it rolls. With little heating ρ, it stays still. With more, it rolls steadily, and either way round is equally good.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: text</extracomment>
        <translation>Dans le modèle de Lorenz, de l’air est chauffé par le bas, et $x$ est la vitesse de son rouleau. Avec peu de chauffage ρ, il reste immobile. Avec davantage, il tourne régulièrement, aussi bien dans un sens que dans l’autre.</translation>
    </message>
    <message>
        <source>Which bifurcation starts the rolling? And which ends it, if a growing wobble upsets the roll?</source>
        <extracomment>lessons/10-bifurcations.chaoslab: question</extracomment>
        <translation>Quelle bifurcation lance le rouleau&#xa0;? Et laquelle y met fin, si une oscillation croissante le déstabilise&#xa0;?</translation>
    </message>
    <message>
        <source>A pitchfork at ρ = 1, and a Hopf bifurcation on each branch at 24.74. Beyond that all three branches are dashed, so no steady state is stable. Unlike the amplifier, the air does not settle on a cycle either: at ρ = 28 it is chaotic.</source>
        <extracomment>lessons/10-bifurcations.chaoslab: answer</extracomment>
        <translation>Une fourche à ρ&#xa0;=&#xa0;1, et une bifurcation de Hopf sur chaque branche à 24,74. Au-delà, les trois branches sont en tirets&#xa0;: aucun état stationnaire n’est stable. Contrairement à l’amplificateur, l’air ne se fixe pas non plus sur un cycle&#xa0;: à ρ&#xa0;=&#xa0;28, il est chaotique.</translation>
    </message>
    <message>
        <source>Steady states against the heating</source>
        <extracomment>lessons/10-bifurcations.chaoslab: title</extracomment>
        <translation>États stationnaires selon le chauffage</translation>
    </message>
    <message>
        <source>Students expect a driven system always to repeat with its drive, and endlessly many doublings to need an endlessly strong drive.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: misconception</extracomment>
        <translation>Les élèves s’attendent à ce qu’un système forcé se répète toujours avec son excitation, et à ce qu’une infinité de doublements exige une excitation infinie.</translation>
    </message>
    <message>
        <source>Count the swings aloud until the pattern repeats. Before the tree appears, let the class divide one gap by the next, and work out the next fork.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: advice</extracomment>
        <translation>Comptez les oscillations à voix haute jusqu’à ce que le motif se répète. Avant que l’arbre n’apparaisse, faites diviser un intervalle par le suivant, et calculer la prochaine bifurcation.</translation>
    </message>
    <message>
        <source>A pendulum with friction is pushed to and fro once a second. The strength $\gamma$ of the push is 0.2 of the bob&apos;s weight. Left alone, without friction, it would swing every 0.67&#xa0;s.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>Un pendule avec frottement est poussé dans un sens puis dans l’autre, une fois par seconde. L’intensité $\gamma$ de la poussée vaut 0,2 fois le poids de la boule. Libre et sans frottement, il aurait une période de 0,67&#xa0;s.</translation>
    </message>
    <message>
        <source>Now $\gamma$&#xa0;=&#xa0;1.06: the push is stronger than the weight. We join the run when the start is long forgotten.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>Maintenant $\gamma$&#xa0;=&#xa0;1,06&#xa0;: la poussée dépasse le poids. Nous rejoignons la simulation quand le départ est oublié depuis longtemps.</translation>
    </message>
    <message>
        <source>$\gamma$&#xa0;=&#xa0;1.078, not even 2% more. The drive still repeats exactly once a second.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>$\gamma$&#xa0;=&#xa0;1,078, pas même 2&#xa0;% de plus. L’excitation se répète toujours exactement une fois par seconde.</translation>
    </message>
    <message>
        <source>The highest points, magnified</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Les maximums, agrandis</translation>
    </message>
    <message>
        <source>$\gamma$&#xa0;=&#xa0;1.081. As it runs, look closely at the lowest points of the curve, and count the strands of the loop.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>$\gamma$&#xa0;=&#xa0;1,081. Pendant la simulation, regardez de près les minimums de la courbe, et comptez les brins de la boucle.</translation>
    </message>
    <message>
        <source>The lowest points, magnified</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Les minimums, agrandis</translation>
    </message>
    <message>
        <source>The loop&apos;s left end, magnified</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Le bout gauche de la boucle, agrandi</translation>
    </message>
    <message>
        <source>A study will try many strengths, and mark the pendulum&apos;s rate once in each cycle of the drive. Its line forks at each doubling: at $\gamma$&#xa0;=&#xa0;1.0664, 1.0793 and 1.0821.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>Une étude va essayer de nombreuses intensités, et marquer la vitesse du pendule une fois par cycle de l’excitation. Sa courbe bifurque à chaque doublement&#xa0;: à $\gamma$&#xa0;=&#xa0;1,0664, 1,0793 et 1,0821.</translation>
    </message>
    <message>
        <source>At 1.0827. Each gap is about 4.7 times shorter than the one before, so endlessly many forks fit in before **$\gamma$&#xa0;=&#xa0;1.083**. There the period is infinite: the motion never repeats.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: answer</extracomment>
        <translation>À 1,0827. Chaque intervalle est environ 4,7 fois plus court que le précédent&#xa0;: une infinité de bifurcations tient donc avant **$\gamma$&#xa0;=&#xa0;1,083**. Là, la période est infinie&#xa0;: le mouvement ne se répète jamais.</translation>
    </message>
    <message>
        <source>$\gamma$&#xa0;=&#xa0;1.105. These are 30 pendulums, each starting 0.001° from the last. Under the gentle drive, friction made every start end alike.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>$\gamma$&#xa0;=&#xa0;1,105. Voici 30 pendules, chacun partant à 0,001° du précédent. Avec l’excitation douce, le frottement menait tous les départs au même mouvement.</translation>
    </message>
    <message>
        <source>A tree in heated air</source>
        <extracomment>lessons/11-period-doubling.chaoslab: title</extracomment>
        <translation>Un arbre dans l’air chauffé</translation>
    </message>
    <message>
        <source>This is no pendulum, but Lorenz&apos;s model of heated air. A study will mark the peaks of z as the heating $\rho$ changes. From right to left, they fork at $\rho$&#xa0;=&#xa0;229.4, 218.2 and 216.0.</source>
        <extracomment>lessons/11-period-doubling.chaoslab: text</extracomment>
        <translation>Ce n’est plus un pendule, mais le modèle d’air chauffé de Lorenz. Une étude va marquer les pics de z quand le chauffage $\rho$ varie. De droite à gauche, ils bifurquent à $\rho$&#xa0;=&#xa0;229,4, 218,2 et 216,0.</translation>
    </message>
    <message>
        <source>Universality</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>L’universalité</translation>
    </message>
    <message>
        <source>A pendulum goes into chaos by doubling its period again and again. So does one line of arithmetic, and it keeps the same pace.

You will read a cobweb, measure Feigenbaum&apos;s number, and find it again in systems that seem to have nothing in common.</source>
        <extracomment>lessons/12-universality.chaoslab: notes</extracomment>
        <translation>Un pendule entre dans le chaos en doublant sa période encore et encore. Une seule ligne de calcul en fait autant, et au même rythme.

Vous lirez une toile d’araignée, mesurerez le nombre de Feigenbaum et le retrouverez dans des systèmes qui semblent n’avoir rien en commun.</translation>
    </message>
    <message>
        <source>Students expect every number in a result to depend on the equations. Here the places of the forks do, but the ratio of their gaps does not.</source>
        <extracomment>lessons/12-universality.chaoslab: misconception</extracomment>
        <translation>Les élèves s’attendent à ce que chaque nombre d’un résultat dépende des équations. Ici, c’est vrai de la place des bifurcations, mais pas du rapport de leurs intervalles.</translation>
    </message>
    <message>
        <source>Give the lesson on period doubling first. Draw the first few moves of the cobweb on the board, and let the class work out the ratios with calculators.</source>
        <extracomment>lessons/12-universality.chaoslab: advice</extracomment>
        <translation>Faites d’abord la leçon sur le doublement de période. Tracez au tableau les premiers traits de la toile d’araignée, et laissez la classe calculer les rapports à la calculatrice.</translation>
    </message>
    <message>
        <source>A cobweb</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Une toile d’araignée</translation>
    </message>
    <message>
        <source>Each year a population x, as a share of the most possible, becomes $r\,x\,(1-x)$. To follow it, go up or down to the curve, then across to the diagonal, and repeat. The growth rate is r = 2.8.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Chaque année, une population x, en fraction du maximum possible, devient $r\,x\,(1-x)$. Pour la suivre, allez à la verticale jusqu’à la courbe, puis à l’horizontale jusqu’à la diagonale, et ainsi de suite. Le taux de croissance est r&#xa0;=&#xa0;2,8.</translation>
    </message>
    <message>
        <source>Will the population creep up to the crossing, swing about it for ever, or swing and settle?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>La population va-t-elle monter doucement vers le croisement, osciller sans fin autour, ou osciller et s’y fixer&#xa0;?</translation>
    </message>
    <message>
        <source>It swings and settles at 0.643, a **fixed point**. The curve&apos;s slope there is −0.8, so each overshoot is on the other side, and only 0.8 times as large as the last.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Elle oscille et se fixe à 0,643, un **point fixe**. La pente de la courbe y vaut −0,8&#xa0;: chaque dépassement est donc de l’autre côté, et ne fait que 0,8 fois le précédent.</translation>
    </message>
    <message>
        <source>A steeper curve</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Une courbe plus raide</translation>
    </message>
    <message>
        <source>Now r = 3.2. The fixed point is at 0.69, and the slope there is −1.2. The population starts very near it, at 0.68.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Maintenant r&#xa0;=&#xa0;3,2. Le point fixe est à 0,69, et la pente y vaut −1,2. La population part tout près de lui, à 0,68.</translation>
    </message>
    <message>
        <source>What does that slope do to each overshoot? Where will the population end up?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Que fait cette pente à chaque dépassement&#xa0;? Où la population finira-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>The overshoots grow until the bend of the curve stops them. The cobweb closes into a square: 0.51, 0.80, and back. The period doubled when the slope passed −1, at r = 3.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Les dépassements grandissent jusqu’à ce que la courbure les arrête. La toile se referme en un carré&#xa0;: 0,51, 0,80, et retour. La période a doublé quand la pente a franchi −1, à r&#xa0;=&#xa0;3.</translation>
    </message>
    <message>
        <source>All growth rates at once</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Tous les taux de croissance à la fois</translation>
    </message>
    <message>
        <source>A study will mark, above each r, the values that the population keeps visiting. The line forks at r = 3, 3.449 and 3.544, and each gap is between four and five times shorter than the last.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Une étude va marquer, au-dessus de chaque r, les valeurs que la population ne cesse de visiter. La ligne bifurque à r&#xa0;=&#xa0;3, 3,449 et 3,544, et chaque intervalle est quatre à cinq fois plus court que le précédent.</translation>
    </message>
    <message>
        <source>Add up all the gaps still to come. Do the forks end near 3.57, near 3.7, or only at 4?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Additionnez tous les intervalles à venir. Les bifurcations finissent-elles vers 3,57, vers 3,7, ou seulement à 4&#xa0;?</translation>
    </message>
    <message>
        <source>Near 3.57, at the dashed line. Endlessly many gaps add up to almost nothing, and chaos lies beyond. This **bifurcation diagram** is the pendulum&apos;s tree, grown from one parabola.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Vers 3,57, à la ligne en tirets. Une infinité d’intervalles fait un total minuscule, et au-delà vient le chaos. Ce **diagramme de bifurcation** est l’arbre du pendule, né d’une seule parabole.</translation>
    </message>
    <message>
        <source>The logistic map&apos;s tree</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>L’arbre de l’application logistique</translation>
    </message>
    <message>
        <source>A twig under the lens</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Un rameau à la loupe</translation>
    </message>
    <message>
        <source>We now magnify one twig, just before the chaos. Three forks in a row are at r = 3.54409, 3.56441 and 3.56876.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Grossissons un rameau, juste avant le chaos. Trois bifurcations successives sont à r&#xa0;=&#xa0;3,54409, 3,56441 et 3,56876.</translation>
    </message>
    <message>
        <source>Divide the first gap by the second. Where is the next fork, and what will the twig look like?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Divisez le premier intervalle par le second. Où est la bifurcation suivante, et à quoi ressemblera le rameau&#xa0;?</translation>
    </message>
    <message>
        <source>The ratio is 4.67, so the next fork is at 3.5697. The twig is a small copy of the tree. The ratios tend to **Feigenbaum&apos;s number**, δ = 4.669.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Le rapport vaut 4,67, donc la bifurcation suivante est à 3,5697. Le rameau est une petite copie de l’arbre. Les rapports tendent vers le **nombre de Feigenbaum**, δ&#xa0;=&#xa0;4,669.</translation>
    </message>
    <message>
        <source>One twig, magnified</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Un rameau, grossi</translation>
    </message>
    <message>
        <source>Another hump</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Une autre bosse</translation>
    </message>
    <message>
        <source>Throw the parabola away, and take an arch of a sine: x becomes $r\sin(\pi x)$. Its forks are in quite other places: r = 0.83327, 0.85861 and 0.86408 are three in a row.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Oublions la parabole, et prenons une arche de sinus&#xa0;: x devient $r\sin(\pi x)$. Ses bifurcations sont tout à fait ailleurs&#xa0;: r&#xa0;=&#xa0;0,83327, 0,85861 et 0,86408 en sont trois qui se suivent.</translation>
    </message>
    <message>
        <source>The formula is new. Will the tree have a new shape, and its gaps a new ratio?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>La formule est nouvelle. L’arbre aura-t-il une nouvelle forme, et ses intervalles un nouveau rapport&#xa0;?</translation>
    </message>
    <message>
        <source>Neither. The ratio is 4.63, and the next is 4.66, on the way to the same δ. It is **universal**: ever smaller twigs feel only the top of the hump, and there a rounded hump looks like a parabola.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Ni l’un ni l’autre. Le rapport vaut 4,63, et le suivant 4,66, en route vers le même δ. Il est **universel**&#xa0;: les rameaux de plus en plus petits ne dépendent que du sommet de la bosse, et là, une bosse arrondie ressemble à une parabole.</translation>
    </message>
    <message>
        <source>The sine map&apos;s tree</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>L’arbre de l’application sinus</translation>
    </message>
    <message>
        <source>No map at all</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Sans aucune application</translation>
    </message>
    <message>
        <source>Rössler&apos;s system is a smooth flow in space, with no hump in its equations. A study will mark the peaks of x as c rises. They fork at c = 2.832, 3.837 and 4.124.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Le système de Rössler est un flot régulier dans l’espace, sans bosse dans ses équations. Une étude va marquer les pics de x quand c augmente. Ils bifurquent à c&#xa0;=&#xa0;2,832, 3,837 et 4,124.</translation>
    </message>
    <message>
        <source>Trust δ, although it came from a parabola. Where is the next fork?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Faites confiance à δ, bien qu’il vienne d’une parabole. Où est la bifurcation suivante&#xa0;?</translation>
    </message>
    <message>
        <source>At 4.19, the last dashed line, just as δ predicts. The flow is squeezed so flat that each peak all but fixes the next, and the rule that links them is again a rounded hump.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>À 4,19, la dernière ligne en tirets, comme δ le prédit. Le flot est si aplati que chaque pic fixe presque le suivant, et la règle qui les lie est encore une bosse arrondie.</translation>
    </message>
    <message>
        <source>Rössler&apos;s tree</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>L’arbre de Rössler</translation>
    </message>
    <message>
        <source>Deep in the chaos</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Au cœur du chaos</translation>
    </message>
    <message>
        <source>Back to the parabola, far beyond the last fork. On the left r = 3.8, and on the right r = 3.835.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>Revenons à la parabole, bien au-delà de la dernière bifurcation. À gauche r&#xa0;=&#xa0;3,8, et à droite r&#xa0;=&#xa0;3,835.</translation>
    </message>
    <message>
        <source>Which population will be the more irregular?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Quelle population sera la plus irrégulière&#xa0;?</translation>
    </message>
    <message>
        <source>The left one. The right one repeats every 3 years: 0.15, 0.49, 0.96. It lies in a **window** of order, one of the pale stripes in the diagram. A larger r need not mean more chaos.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Celle de gauche. Celle de droite se répète tous les 3 ans&#xa0;: 0,15, 0,49, 0,96. Elle est dans une **fenêtre** d’ordre, l’une des bandes claires du diagramme. Un r plus grand ne signifie pas toujours plus de chaos.</translation>
    </message>
    <message>
        <source>Faster growth</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Croissance plus rapide</translation>
    </message>
    <message>
        <source>Slower growth</source>
        <extracomment>lessons/12-universality.chaoslab: main_title</extracomment>
        <translation>Croissance plus lente</translation>
    </message>
    <message>
        <source>Inside the window</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>Dans la fenêtre</translation>
    </message>
    <message>
        <source>The window ends a little further on, and chaos returns. A study will magnify the middle one of its three lines.</source>
        <extracomment>lessons/12-universality.chaoslab: text</extracomment>
        <translation>La fenêtre se ferme un peu plus loin, et le chaos revient. Une étude va grossir celle de ses trois lignes qui est au milieu.</translation>
    </message>
    <message>
        <source>How will period 3 give way to chaos: all at once, or by a road that you know?</source>
        <extracomment>lessons/12-universality.chaoslab: question</extracomment>
        <translation>Comment la période 3 cédera-t-elle au chaos&#xa0;: d’un seul coup, ou par une route que vous connaissez&#xa0;?</translation>
    </message>
    <message>
        <source>By doubling: to period 6, then 12, and so on, with ratios that tend to the same δ. The window holds a small copy of the whole tree, with windows of its own.</source>
        <extracomment>lessons/12-universality.chaoslab: answer</extracomment>
        <translation>Par doublements&#xa0;: période 6, puis 12, et ainsi de suite, avec des rapports qui tendent vers le même δ. La fenêtre contient une petite copie de l’arbre entier, avec ses propres fenêtres.</translation>
    </message>
    <message>
        <source>The window, magnified</source>
        <extracomment>lessons/12-universality.chaoslab: title</extracomment>
        <translation>La fenêtre, grossie</translation>
    </message>
    <message>
        <source>Lyapunov exponents</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Exposants de Lyapunov</translation>
    </message>
    <message>
        <source>In chaos a small error grows. One number says how fast, and so how far ahead anyone can see.

You will measure that number, use it to tell order from chaos, and predict when a forecast will fail.</source>
        <extracomment>lessons/13-exponents.chaoslab: notes</extracomment>
        <translation>Dans le chaos, une petite erreur grandit. Un seul nombre dit à quelle vitesse, et donc jusqu’où l’on peut prévoir.

Vous mesurerez ce nombre, vous en servirez pour distinguer l’ordre du chaos, et prédirez quand une prévision échouera.</translation>
    </message>
    <message>
        <source>Students think that an error grows at every moment, and in every direction. It grows only on average, and in other directions it may shrink much faster.</source>
        <extracomment>lessons/13-exponents.chaoslab: misconception</extracomment>
        <translation>Les élèves pensent qu’une erreur grandit à chaque instant, et dans toutes les directions. Elle ne grandit qu’en moyenne, et dans d’autres directions elle peut diminuer bien plus vite.</translation>
    </message>
    <message>
        <source>Give the lesson on the butterfly effect first. The class needs natural logarithms and calculators. The horizon that the study of exponents prints is for a thousandfold growth, and so is half of the one worked out here.</source>
        <extracomment>lessons/13-exponents.chaoslab: advice</extracomment>
        <translation>Faites d’abord la leçon sur l’effet papillon. La classe a besoin des logarithmes népériens et de calculatrices. L’horizon qu’affiche l’étude des exposants correspond à une erreur multipliée par mille&#xa0;: il vaut donc la moitié de celui que l’on calcule ici.</translation>
    </message>
    <message>
        <source>The fate of an error</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Le sort d’une erreur</translation>
    </message>
    <message>
        <source>Two populations follow $x \to r\,x\,(1-x)$ with r = 2.8, and start 0.01 apart. Each step multiplies a small gap by the curve&apos;s slope, which is −0.8 at the crossing.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>Deux populations suivent $x \to r\,x\,(1-x)$ avec r&#xa0;=&#xa0;2,8, et partent à 0,01 l’une de l’autre. Chaque pas multiplie un petit écart par la pente de la courbe, qui vaut −0,8 au croisement.</translation>
    </message>
    <message>
        <source>*Separation* shows the size of the gap on a logarithmic scale. What shape will it draw?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>L’*Écart* est tracé sur une échelle logarithmique. Quelle forme aura la courbe&#xa0;?</translation>
    </message>
    <message>
        <source>A straight line, downhill. After t steps the gap has changed by $e^{\lambda t}$, with λ = ln 0.8 = −0.22. This λ is the **Lyapunov exponent**. When it is negative, errors are forgotten.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>Une droite qui descend. Après t pas, l’écart a été multiplié par $e^{\lambda t}$, avec λ = ln 0,8&#xa0;=&#xa0;−0,22. Ce λ est l’**exposant de Lyapunov**. Quand il est négatif, les erreurs s’oublient.</translation>
    </message>
    <message>
        <source>Stretch or squeeze?</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Étirer ou comprimer&#xa0;?</translation>
    </message>
    <message>
        <source>Now r = 4, and the gap starts at a billionth. The curve is steep at its ends, where it stretches a gap up to 4 times, but flat on top, where it squeezes it.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>Maintenant r&#xa0;=&#xa0;4, et l’écart part d’un milliardième. La courbe est raide à ses extrémités, où elle étire un écart jusqu’à 4 fois, mais plate au sommet, où elle le comprime.</translation>
    </message>
    <message>
        <source>Which will win, the stretching or the squeezing? Will it win at every step?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Qui va l’emporter, l’étirement ou la compression&#xa0;? Et à chaque pas&#xa0;?</translation>
    </message>
    <message>
        <source>Stretching wins, but only on average: the gap dips whenever x lands near the top. It doubles per step overall, so λ = ln 2 = 0.69. After some 30 steps it has no more room to grow.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>L’étirement l’emporte, mais en moyenne seulement&#xa0;: l’écart chute quand x tombe près du sommet. Dans l’ensemble il double à chaque pas, donc λ = ln 2&#xa0;=&#xa0;0,69. Après quelque 30 pas, il n’a plus la place de grandir.</translation>
    </message>
    <message>
        <source>A meter for chaos</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Un détecteur de chaos</translation>
    </message>
    <message>
        <source>A study will measure λ for each growth rate, and draw it under the bifurcation diagram.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>Une étude va mesurer λ pour chaque taux de croissance, et le tracer sous le diagramme de bifurcation.</translation>
    </message>
    <message>
        <source>What is λ at a fork? What is it in the wide window of order near r = 3.83?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Que vaut λ à une bifurcation&#xa0;? Et dans la large fenêtre d’ordre vers r&#xa0;=&#xa0;3,83&#xa0;?</translation>
    </message>
    <message>
        <source>At a fork it just touches zero: errors neither die nor grow exponentially. It first turns positive at r = 3.57, and dives below zero in each window. A **positive exponent** is the test for chaos.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>À une bifurcation, il touche tout juste zéro&#xa0;: les erreurs ne varient plus exponentiellement. Il devient positif à r&#xa0;=&#xa0;3,57, et replonge sous zéro dans chaque fenêtre. Un **exposant positif** est le critère du chaos.</translation>
    </message>
    <message>
        <source>When will the forecast fail?</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Quand la prévision échouera-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Lorenz&apos;s weather has λ = 0.91. Two runs start a millionth apart, and the forecast fails when the gap reaches 1. So the gap must grow by $e^{\lambda t} = 10^6$.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>La météo de Lorenz a λ&#xa0;=&#xa0;0,91. Deux simulations partent à un millionième l’une de l’autre, et la prévision échoue quand l’écart atteint 1. L’écart doit donc être multiplié par $e^{\lambda t} = 10^6$.</translation>
    </message>
    <message>
        <source>Solve for t. When will *Separation* reach the dashed line?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Trouvez t. Quand l’*Écart* atteindra-t-il la ligne en tirets&#xa0;?</translation>
    </message>
    <message>
        <source>The formula gives t = 15, and this pair gets there at t = 15; soon after, the curves part. That time is the **prediction horizon**. Other starts fail somewhat sooner or later, because λ is only an average.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>La formule donne t&#xa0;=&#xa0;15, et cette paire y arrive à t&#xa0;=&#xa0;15&#xa0;; peu après, les courbes se séparent. Ce temps est l’**horizon de prévision**. D’autres départs échouent un peu plus tôt ou plus tard, car λ n’est qu’une moyenne.</translation>
    </message>
    <message>
        <source>The price of a longer forecast</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Le prix d’une prévision plus longue</translation>
    </message>
    <message>
        <source>You can buy better instruments. A study will time how long two runs agree, for starting errors from a hundredth down to a millionth of a millionth.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>Vous pouvez acheter de meilleurs instruments. Une étude va chronométrer l’accord de deux simulations, pour des erreurs de départ allant d’un centième à un millionième de millionième.</translation>
    </message>
    <message>
        <source>With λ = 0.91, how much time does an instrument that is ten times better buy?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Avec λ&#xa0;=&#xa0;0,91, combien de temps fait gagner un instrument dix fois meilleur&#xa0;?</translation>
    </message>
    <message>
        <source>Only (ln 10)/λ = 2.5, however good the last one was: the times follow a straight line. To double the horizon of the last step, you must measure a million times better still.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>Seulement (ln 10)/λ&#xa0;=&#xa0;2,5, si bon que soit le précédent&#xa0;: les temps suivent une droite. Pour doubler l’horizon de l’étape précédente, il faut mesurer encore un million de fois mieux.</translation>
    </message>
    <message>
        <source>One exponent for each direction</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Un exposant par direction</translation>
    </message>
    <message>
        <source>A tiny ball of starts has three directions, each with its own exponent. One is 0.9, and the one along the path is 0. Lorenz&apos;s equations make the ball&apos;s volume change at the rate −13.7.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>Une petite boule de départs a trois directions, chacune avec son exposant. L’un vaut 0,9, et celui qui suit la trajectoire vaut 0. Les équations de Lorenz font varier le volume de la boule au taux −13,7.</translation>
    </message>
    <message>
        <source>A volume is length times width times height. What must the third exponent be?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Un volume, c’est longueur fois largeur fois hauteur. Que doit valoir le troisième exposant&#xa0;?</translation>
    </message>
    <message>
        <source>It is −14.6, because the exponents **add up** to the rate for the volume. The ball is slowly stretched and very quickly flattened. That is why the attractor looks like a thin sheet.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>Il vaut −14,6, car la **somme** des exposants est le taux du volume. La boule est lentement étirée et très vite aplatie. Voilà pourquoi l’attracteur ressemble à une feuille mince.</translation>
    </message>
    <message>
        <source>With no friction</source>
        <extracomment>lessons/13-exponents.chaoslab: title</extracomment>
        <translation>Sans frottement</translation>
    </message>
    <message>
        <source>A double pendulum&apos;s state is two angles and two rates, so it has four exponents. It is chaotic, but it has no friction, and so a blob of its states keeps its volume in the long run.</source>
        <extracomment>lessons/13-exponents.chaoslab: text</extracomment>
        <translation>L’état d’un pendule double, c’est deux angles et deux vitesses&#xa0;: il a donc quatre exposants. Il est chaotique, mais sans frottement, si bien qu’un nuage de ses états garde son volume à long terme.</translation>
    </message>
    <message>
        <source>One exponent is positive. What is the sum of all four, and what could the others be?</source>
        <extracomment>lessons/13-exponents.chaoslab: question</extracomment>
        <translation>Un exposant est positif. Que vaut la somme des quatre, et que pourraient valoir les autres&#xa0;?</translation>
    </message>
    <message>
        <source>The sum is 0. Two are zero, one for the path and one for the energy, and the last mirrors the first. Whatever is stretched one way is squeezed just as much another way, so there is no attractor.</source>
        <extracomment>lessons/13-exponents.chaoslab: answer</extracomment>
        <translation>La somme vaut 0. Deux sont nuls, l’un pour la trajectoire et l’autre pour l’énergie, et le dernier est l’opposé du premier. Ce qui est étiré dans un sens est comprimé d’autant dans un autre&#xa0;: il n’y a donc pas d’attracteur.</translation>
    </message>
    <message>
        <source>Poincaré sections</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Sections de Poincaré</translation>
    </message>
    <message>
        <source>A tangled path is hard to read. Poincaré&apos;s idea was to look only at the moments when it passes through one surface.

You will tell order from chaos at a glance, find both at the same energy, and watch the walls between them break.</source>
        <extracomment>lessons/14-sections.chaoslab: notes</extracomment>
        <translation>Une trajectoire emmêlée est difficile à lire. L’idée de Poincaré fut de ne regarder que les instants où elle traverse une surface.

Vous distinguerez l’ordre du chaos d’un coup d’œil, trouverez les deux à la même énergie, et verrez céder les murs qui les séparent.</translation>
    </message>
    <message>
        <source>Students think that a system is either chaotic or not. Without friction, order and chaos usually live side by side, and the start decides between them.</source>
        <extracomment>lessons/14-sections.chaoslab: misconception</extracomment>
        <translation>Les élèves pensent qu’un système est chaotique ou ne l’est pas. Sans frottement, l’ordre et le chaos vivent d’ordinaire côte à côte, et c’est le départ qui tranche.</translation>
    </message>
    <message>
        <source>In the first step, have the class clap whenever the upper arm swings through the vertical to the right: each clap is one dot. Stress that the dots jump about, and that a curve is not a path.</source>
        <extracomment>lessons/14-sections.chaoslab: advice</extracomment>
        <translation>À la première étape, faites taper dans les mains chaque fois que le bras du haut passe par la verticale vers la droite&#xa0;: chaque claquement est un point. Insistez&#xa0;: les points sautent, et une courbe n’est pas une trajectoire.</translation>
    </message>
    <message>
        <source>One flash a swing</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Un éclair par oscillation</translation>
    </message>
    <message>
        <source>Both arms are let go from 20°. Each time the upper one swings through the vertical to the right, we mark one dot: the lower arm&apos;s angle and angular momentum. The dots make a **Poincaré section**.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>Les deux bras sont lâchés à 20°. Chaque fois que celui du haut passe par la verticale vers la droite, nous marquons un point&#xa0;: l’angle et le moment cinétique du bras du bas. Ces points forment une **section de Poincaré**.</translation>
    </message>
    <message>
        <source>This gentle motion never quite repeats. Will hundreds of dots fill a patch, or lie on a curve?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Ce mouvement doux ne se répète jamais tout à fait. Des centaines de points vont-ils remplir une tache, ou suivre une courbe&#xa0;?</translation>
    </message>
    <message>
        <source>They lie on one closed curve. The motion mixes two steady rhythms, so its path winds round a **torus**, the surface of a doughnut. The section is a slice through it.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Ils suivent une seule courbe fermée. Le mouvement mêle deux rythmes réguliers, et sa trajectoire s’enroule donc sur un **tore**, la surface d’une bouée. La section en est une tranche.</translation>
    </message>
    <message>
        <source>Many starts, one energy</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Beaucoup de départs, une seule énergie</translation>
    </message>
    <message>
        <source>Now a study tries 16 starts, each in its own colour and all with an energy of 1 J. At a given energy, one dot fixes the whole state of the pendulum.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>Une étude essaie maintenant 16 départs, chacun de sa couleur et tous avec une énergie de 1&#xa0;J. À énergie donnée, un point fixe tout l’état du pendule.</translation>
    </message>
    <message>
        <source>Can the curves of two different starts cross?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Les courbes de deux départs différents peuvent-elles se croiser&#xa0;?</translation>
    </message>
    <message>
        <source>No: a shared dot would give them the same future. The tori are nested, like the layers of an onion. At each of the two centres is a motion that makes one dot only: a normal mode.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: un point commun leur donnerait le même avenir. Les tores sont emboîtés, comme les couches d’un oignon. À chacun des deux centres se trouve un mouvement qui ne fait qu’un point&#xa0;: un mode propre.</translation>
    </message>
    <message>
        <source>A harder swing</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Une oscillation plus forte</translation>
    </message>
    <message>
        <source>One start again, but higher: the arms are let go from 66° and 20°, with 12 J. That is still too little for either arm to go over the top.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>De nouveau un seul départ, mais plus haut&#xa0;: les bras sont lâchés à 66° et 20°, avec 12&#xa0;J. C’est encore trop peu pour qu’un bras passe par-dessus.</translation>
    </message>
    <message>
        <source>Will the dots still lie on a curve?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Les points suivront-ils encore une courbe&#xa0;?</translation>
    </message>
    <message>
        <source>No, they scatter over an area. This start has no torus: it wanders in a **chaotic sea**. But look at the holes, which it never enters.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Non, ils se dispersent sur une surface. Ce départ n’a pas de tore&#xa0;: il erre dans une **mer chaotique**. Mais regardez les trous, où il n’entre jamais.</translation>
    </message>
    <message>
        <source>What is in the holes?</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Qu’y a-t-il dans les trous&#xa0;?</translation>
    </message>
    <message>
        <source>The energy is still 12 J. This pendulum starts in the middle of the largest hole, and a study will try many other starts.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>L’énergie vaut toujours 12&#xa0;J. Ce pendule part du milieu du plus grand trou, et une étude va essayer beaucoup d’autres départs.</translation>
    </message>
    <message>
        <source>Are the holes forbidden at this energy, or chaotic too, or something else?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Les trous sont-ils interdits à cette énergie, chaotiques eux aussi, ou autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>They are **islands** of order, filled with tori that have survived. This pendulum repeats every 1.88 s. At one and the same energy, the start decides between order and chaos.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Ce sont des **îlots** d’ordre, remplis de tores qui ont survécu. Ce pendule se répète toutes les 1,88&#xa0;s. À une seule et même énergie, c’est le départ qui tranche entre l’ordre et le chaos.</translation>
    </message>
    <message>
        <source>More and more energy</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>De plus en plus d’énergie</translation>
    </message>
    <message>
        <source>Here come four sections, at 4, 15, 30 and 1000 J. At the last, both arms whirl round like a propeller.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>Voici quatre sections, à 4, 15, 30 et 1000&#xa0;J. À la dernière, les deux bras tournent comme une hélice.</translation>
    </message>
    <message>
        <source>Which of the four will be the most chaotic?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Laquelle des quatre sera la plus chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>The one at 30 J, where the sea has drowned nearly everything. At 1000 J the curves are back. Gravity then hardly matters, so angular momentum is almost conserved, and that keeps the motion in order.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Celle à 30&#xa0;J, où la mer a presque tout noyé. À 1000&#xa0;J, les courbes sont revenues. La pesanteur ne compte alors presque plus&#xa0;: le moment cinétique est presque conservé, ce qui maintient l’ordre.</translation>
    </message>
    <message>
        <source>A kicked rotor</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Un rotor frappé</translation>
    </message>
    <message>
        <source>The **standard map** is the section of a rotor that is kicked at a steady beat. Each dot is its angle θ and its spin p at one kick. The kick&apos;s strength is K = 0.9, and the first start, at 170°, is chaotic.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>L’**application standard** est la section d’un rotor frappé à intervalles réguliers. Chaque point donne son angle θ et sa rotation p à un choc. L’intensité du choc est K&#xa0;=&#xa0;0,9, et le premier départ, à 170°, est chaotique.</translation>
    </message>
    <message>
        <source>The kicks speed it up or slow it down as if at random. Can they add up, and spin it ever faster?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Les chocs l’accélèrent ou le freinent comme au hasard. Peuvent-ils s’additionner, et le faire tourner toujours plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>No. Above and below its sea, two other starts draw curves from edge to edge. Such a torus is a **wall** that no motion can cross, so p stays trapped for ever.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Non. Au-dessus et au-dessous de sa mer, deux autres départs tracent des courbes d’un bord à l’autre. Un tel tore est un **mur** qu’aucun mouvement ne peut franchir&#xa0;: p reste prisonnier pour toujours.</translation>
    </message>
    <message>
        <source>A harder kick</source>
        <extracomment>lessons/14-sections.chaoslab: title</extracomment>
        <translation>Un choc plus fort</translation>
    </message>
    <message>
        <source>The starts are the same, but the kick is harder: K = 1.5.</source>
        <extracomment>lessons/14-sections.chaoslab: text</extracomment>
        <translation>Les départs sont les mêmes, mais le choc est plus fort&#xa0;: K&#xa0;=&#xa0;1,5.</translation>
    </message>
    <message>
        <source>Which will survive: the walls, the ring in the middle, both or neither?</source>
        <extracomment>lessons/14-sections.chaoslab: question</extracomment>
        <translation>Qu’est-ce qui survivra&#xa0;: les murs, l’anneau du milieu, les deux ou aucun&#xa0;?</translation>
    </message>
    <message>
        <source>Only the ring. The walls have crumbled, the seas have joined, and p wanders off by whole turns. Tori break one by one, not all at once: the last wall gives way at K = 0.97.</source>
        <extracomment>lessons/14-sections.chaoslab: answer</extracomment>
        <translation>Seulement l’anneau. Les murs se sont effrités, les mers se sont rejointes, et p s’éloigne de plusieurs tours. Les tores se brisent un à un, et non tous à la fois&#xa0;: le dernier mur cède à K&#xa0;=&#xa0;0,97.</translation>
    </message>
    <message>
        <source>Strange attractors</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Les attracteurs étranges</translation>
    </message>
    <message>
        <source>Friction draws motions together, and chaos drives them apart. A strange attractor is the shape that lets both happen at once.

You will see it made by stretching and folding, look at it under a microscope, and measure a dimension that is not a whole number.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: notes</extracomment>
        <translation>Le frottement rapproche les mouvements, et le chaos les écarte. Un attracteur étrange est la forme qui permet les deux à la fois.

Vous le verrez naître par étirement et repliement, l’observerez au microscope, et mesurerez une dimension qui n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Students take chaos for shapeless noise. A chaotic motion keeps to a precise shape, and only its place on that shape is unpredictable.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: misconception</extracomment>
        <translation>Les élèves prennent le chaos pour un bruit informe. Un mouvement chaotique s’en tient à une forme précise, et seule sa place sur cette forme est imprévisible.</translation>
    </message>
    <message>
        <source>Bring modelling clay in two colours, and roll and fold it like puff pastry. The last step needs the lesson on Lyapunov exponents. The two kinds of dimension are defined differently, and need not agree exactly.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: advice</extracomment>
        <translation>Apportez de la pâte à modeler de deux couleurs, puis étalez-la et pliez-la comme une pâte feuilletée. La dernière étape demande la leçon sur les exposants de Lyapunov. Les deux sortes de dimension sont définies différemment, et ne coïncident pas forcément.</translation>
    </message>
    <message>
        <source>Two starts, far apart</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Deux départs très éloignés</translation>
    </message>
    <message>
        <source>Rössler&apos;s three equations move a point through space. One run starts near the middle, and the other high above and to one side.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Les trois équations de Rössler déplacent un point dans l’espace. Une simulation part près du centre, et l’autre très haut et sur le côté.</translation>
    </message>
    <message>
        <source>Will the two draw the same shape? Will they move in step?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Vont-elles dessiner la même forme&#xa0;? Vont-elles avancer ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>They draw the same folded band, so it is an **attractor**. But they do not fall into step, and neither repeats itself. Each spirals outwards, is lifted, and is folded back towards the middle.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Elles dessinent la même bande repliée&#xa0;: c’est donc un **attracteur**. Mais elles ne s’accordent pas, et aucune ne se répète. Chacune s’écarte en spirale, est soulevée, puis repliée vers le centre.</translation>
    </message>
    <message>
        <source>Peak after peak</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title
----------
lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>D’un pic au suivant</translation>
    </message>
    <message>
        <source>The peaks of x seem to come in no order. A study will plot each peak against the one before: a **return map**.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Les pics de x semblent se suivre sans ordre. Une étude va tracer chaque pic en fonction du précédent&#xa0;: une **application de premier retour**.</translation>
    </message>
    <message>
        <source>Random peaks would fill a cloud. What will these do?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Des pics pris au hasard rempliraient un nuage. Que feront ceux-ci&#xa0;?</translation>
    </message>
    <message>
        <source>They lie on one hump, like the logistic map&apos;s. Each peak all but fixes the next. Small peaks are **stretched** into larger ones, and beyond 8 or so they are **folded** back down.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Ils suivent une seule bosse, comme celle de l’application logistique. Chaque pic fixe presque le suivant. Les petits sont **étirés** en de plus grands, et au-delà de 8 environ ils sont **repliés** vers le bas.</translation>
    </message>
    <message>
        <source>A line of starts</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Une ligne de départs</translation>
    </message>
    <message>
        <source>Hénon&apos;s map does the same to a plane: $(x, y)$ goes to $(1 - ax^2 + y,\ bx)$. Here are 5000 starts on one straight line.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>L’application de Hénon fait de même dans un plan&#xa0;: $(x, y)$ devient $(1 - ax^2 + y,\ bx)$. Voici 5000 départs sur un segment de droite.</translation>
    </message>
    <message>
        <source>The line will grow longer, and yet stay in the picture. What will it look like after 7 steps?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>La ligne va s’allonger, et pourtant rester dans l’image. À quoi ressemblera-t-elle après 7 pas&#xa0;?</translation>
    </message>
    <message>
        <source>Like a hairpin folded into more hairpins. It is 19 times as long, and it has neither broken nor crossed itself. Stretching parts neighbours, and folding keeps them all in a small space, as in puff pastry.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>À une épingle à cheveux repliée en d’autres épingles. Elle est 19 fois plus longue, sans s’être rompue ni croisée. L’étirement sépare les voisins, et le repliement les garde tous dans un petit espace, comme dans une pâte feuilletée.</translation>
    </message>
    <message>
        <source>One point alone</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Un seul point</translation>
    </message>
    <message>
        <source>Now there is just one start, and it leaves a dot wherever it lands. Each step of the map shrinks every area to 0.3 of its size.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Il n’y a plus qu’un départ, qui laisse un point partout où il tombe. Chaque pas de l’application réduit toute aire à 0,3 fois sa taille.</translation>
    </message>
    <message>
        <source>The point jumps about chaotically. Will its dots fill a patch of the plane?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Le point saute de façon chaotique. Ses traces vont-elles remplir une région du plan&#xa0;?</translation>
    </message>
    <message>
        <source>No, they draw the same hairpins as the line did. After 10 steps, only 6 millionths of any area is left, so the attractor itself has no area at all.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Non, elles dessinent les mêmes épingles que la ligne. Après 10 pas, il ne reste que 6 millionièmes de toute aire&#xa0;: l’attracteur lui-même n’a donc aucune aire.</translation>
    </message>
    <message>
        <source>Under the microscope</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Au microscope</translation>
    </message>
    <message>
        <source>The point has now left a million dots. We will magnify a piece of the outer lines, and then magnify the top line of that piece.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Le point a maintenant laissé un million de traces. Nous allons grossir un morceau des lignes extérieures, puis grossir la ligne du haut de ce morceau.</translation>
    </message>
    <message>
        <source>Will that top line turn out to be a single line?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Cette ligne du haut se révélera-t-elle être une seule ligne&#xa0;?</translation>
    </message>
    <message>
        <source>No. It is a bundle of lines, in the same pattern as before. Every fold adds layers, so there are layers within layers without end. The attractor is a **fractal**, and that is what makes it strange.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Non. C’est un faisceau de lignes, du même motif qu’avant. Chaque pli ajoute des couches, si bien qu’il y a des couches dans les couches, sans fin. L’attracteur est une **fractale**, et c’est ce qui le rend étrange.</translation>
    </message>
    <message>
        <source>The whole</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>L’ensemble</translation>
    </message>
    <message>
        <source>Closer</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title
----------
lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>De plus près</translation>
    </message>
    <message>
        <source>Closer still</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title
----------
lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>D’encore plus près</translation>
    </message>
    <message>
        <source>Measuring a dimension</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Mesurer une dimension</translation>
    </message>
    <message>
        <source>Count the dots within a distance R of a dot. On a line the count grows as R, and on a surface as $R^2$. The power is the **correlation dimension**. A study will estimate it from x alone, in ever larger spaces.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Comptez les points à moins d’une distance R d’un point. Sur une ligne, leur nombre croît comme R, et sur une surface comme $R^2$. L’exposant est la **dimension de corrélation**. Une étude va l’estimer à partir de x seul, dans des espaces de plus en plus grands.</translation>
    </message>
    <message>
        <source>What is the power for Hénon&apos;s attractor: 1, 2, or something else?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Quel est l’exposant pour l’attracteur de Hénon&#xa0;: 1, 2, ou autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>The estimates level off at 1.2. Endlessly many layers make it more than a line, but it has no area, and is less than a surface. For noise, the estimates would keep on rising.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Les estimations plafonnent à 1,2. Une infinité de couches en fait plus qu’une ligne, mais il n’a pas d’aire, et reste moins qu’une surface. Pour du bruit, les estimations continueraient de monter.</translation>
    </message>
    <message>
        <source>A dimension from the exponents</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: title</extracomment>
        <translation>Une dimension tirée des exposants</translation>
    </message>
    <message>
        <source>Kaplan and Yorke count the directions that do not shrink, and add the stretching rate over the squeezing rate. For Hénon that gives 1 + 0.42/1.62 = 1.26. Rössler&apos;s Lyapunov exponents are 0.07, 0 and −5.4.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: text</extracomment>
        <translation>Kaplan et Yorke comptent les directions qui ne rétrécissent pas, et ajoutent le taux d’étirement divisé par le taux de compression. Pour Hénon, cela donne 1 + 0,42/1,62&#xa0;=&#xa0;1,26. Les exposants de Lyapunov de Rössler sont 0,07, 0 et −5,4.</translation>
    </message>
    <message>
        <source>What is the dimension of Rössler&apos;s band?</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: question</extracomment>
        <translation>Quelle est la dimension de la bande de Rössler&#xa0;?</translation>
    </message>
    <message>
        <source>It is 2 + 0.07/5.4 = 2.01, barely more than a surface. The band has endless layers too, but they are pressed too tightly to see. That is why its return map looked like a single curve.</source>
        <extracomment>lessons/15-strange-attractors.chaoslab: answer</extracomment>
        <translation>Elle vaut 2 + 0,07/5,4&#xa0;=&#xa0;2,01, à peine plus qu’une surface. La bande a elle aussi une infinité de couches, mais trop serrées pour qu’on les voie. Voilà pourquoi son application de premier retour semblait n’être qu’une courbe.</translation>
    </message>
    <message>
        <source>Fractal basins</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title
----------
presets/magnetic-pendulum/02-basins.chaoslab: title</extracomment>
        <translation>Les bassins fractals</translation>
    </message>
    <message>
        <source>An iron bob swings over three magnets, and friction brings it to rest over one of them. But over which?

You will map the answer for every start, zoom in on the borders, and see why a die is hard to predict.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: notes</extracomment>
        <translation>Une boule de fer oscille au-dessus de trois aimants, et le frottement l’arrête au-dessus de l’un d’eux. Mais duquel&#xa0;?

Vous dresserez la carte de la réponse pour chaque départ, grossirez les frontières, et verrez pourquoi un dé est difficile à prévoir.</translation>
    </message>
    <message>
        <source>Students think that only a motion that stays chaotic can be hard to predict. Here every run comes to rest, and the doubt lies in the borders between the basins.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: misconception</extracomment>
        <translation>Les élèves pensent que seul un mouvement qui reste chaotique peut être difficile à prévoir. Ici chaque simulation finit au repos, et le doute tient aux frontières entre les bassins.</translation>
    </message>
    <message>
        <source>Take a vote on the magnet before the first runs, and let each map sharpen before you go on. Friction ends the wandering, so under very deep zooms these borders grow simpler, unlike those of a perfect fractal.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: advice</extracomment>
        <translation>Faites voter pour un aimant avant les premières simulations, et laissez chaque carte s’affiner avant de continuer. Le frottement met fin à l’errance&#xa0;: à très fort grossissement, ces frontières se simplifient donc, contrairement à celles d’une fractale parfaite.</translation>
    </message>
    <message>
        <source>Three magnets</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title
----------
presets/magnetic-pendulum/01-wander.chaoslab: title</extracomment>
        <translation>Trois aimants</translation>
    </message>
    <message>
        <source>We look down on an iron bob that hangs over three magnets. Gravity pulls it towards the middle, and friction slows it. It is let go from rest, nearest to the green magnet on the right.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Nous regardons d’en haut une boule de fer suspendue au-dessus de trois aimants. La pesanteur l’attire vers le centre, et le frottement la freine. Elle est lâchée sans vitesse, au plus près de l’aimant vert, à droite.</translation>
    </message>
    <message>
        <source>Over which magnet will it stop?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Au-dessus de quel aimant va-t-elle s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>Over the pink one, at the top. It arrives too fast for the nearest magnet to hold it, and swings on until friction has taken enough energy. Each magnet is an **attractor**, and they compete.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Au-dessus du rose, en haut. Elle arrive trop vite pour que l’aimant le plus proche la retienne, et continue jusqu’à ce que le frottement ait pris assez d’énergie. Chaque aimant est un **attracteur**, et ils sont en concurrence.</translation>
    </message>
    <message>
        <source>Three neighbours</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Trois voisines</translation>
    </message>
    <message>
        <source>Two more bobs join the first, each 0.004 further to the right. The magnets are 1.7 apart, so you cannot even see the difference. The bobs do not feel each other.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Deux autres boules rejoignent la première, chacune 0,004 plus à droite. Les aimants sont à 1,7 les uns des autres&#xa0;: la différence ne se voit même pas. Les boules ne se gênent pas.</translation>
    </message>
    <message>
        <source>On how many different magnets will the three end?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Sur combien d’aimants différents les trois vont-elles finir&#xa0;?</translation>
    </message>
    <message>
        <source>On all three. They travel together at first, but each close call between two magnets widens the gap. The chaos lasts only a while, and yet it decides the ending for good.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Sur les trois. Elles voyagent d’abord ensemble, mais chaque hésitation entre deux aimants creuse l’écart. Le chaos ne dure qu’un temps, et pourtant il décide de l’arrivée pour de bon.</translation>
    </message>
    <message>
        <source>A map of the endings</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Une carte des arrivées</translation>
    </message>
    <message>
        <source>A study will let the bob go from 25600 places, and paint each in the colour of the magnet that wins. All the starts of one colour are that magnet&apos;s **basin of attraction**.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Une étude va lâcher la boule de 25600 endroits, et peindre chacun de la couleur de l’aimant qui gagne. Tous les départs d’une couleur forment le **bassin d’attraction** de cet aimant.</translation>
    </message>
    <message>
        <source>Sketch the map. Will it be three slices of a cake?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Esquissez la carte. Y verra-t-on trois parts de gâteau&#xa0;?</translation>
    </message>
    <message>
        <source>Only near the middle, where each magnet keeps the starts around it. Further out the bob has the energy to wander, and the three basins are woven together in tongues and threads. The darker a start, the longer the bob strays.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Seulement près du centre, où chaque aimant garde les départs qui l’entourent. Plus loin, la boule a assez d’énergie pour errer, et les trois bassins s’entremêlent en langues et en fils. Plus un départ est sombre, plus la boule erre longtemps.</translation>
    </message>
    <message>
        <source>Which magnet wins?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Quel aimant gagne&#xa0;?</translation>
    </message>
    <message>
        <source>A closer look</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Vu de plus près</translation>
    </message>
    <message>
        <source>We magnify the map 10 times, around the start of our three neighbours. It lies just outside the green magnet&apos;s own patch.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Nous grossissons la carte 10 fois, autour du départ de nos trois voisines. Il se trouve juste en dehors du domaine de l’aimant vert.</translation>
    </message>
    <message>
        <source>Will we find one clean border there, as between two countries?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Y trouverons-nous une frontière nette, comme entre deux pays&#xa0;?</translation>
    </message>
    <message>
        <source>No, we find band after band of all three colours. Where two bands seem to touch, there is often a thread of the third colour between them. Notice the thin thread inside the first pink band.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Non, nous trouvons bande après bande, des trois couleurs. Là où deux bandes semblent se toucher, un fil de la troisième couleur passe souvent entre elles. Remarquez le fil mince dans la première bande rose.</translation>
    </message>
    <message>
        <source>Inside a thread</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>À l’intérieur d’un fil</translation>
    </message>
    <message>
        <source>That thread, at x = 1.58, was only a few cells of the map wide. We magnify it another 25 times.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Ce fil, à x&#xa0;=&#xa0;1,58, n’était large que de quelques cases de la carte. Nous le grossissons encore 25 fois.</translation>
    </message>
    <message>
        <source>Is it a single stripe of one colour?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Est-ce une seule rayure, d’une seule couleur&#xa0;?</translation>
    </message>
    <message>
        <source>No, it is a bundle of stripes, with thinner ones at their edges. Our three neighbours started here, in three different colours. A border with detail at scale after scale is called **fractal**.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Non, c’est un faisceau de rayures, avec de plus fines sur leurs bords. Nos trois voisines partaient d’ici, dans trois couleurs différentes. Une frontière qui a des détails d’échelle en échelle est dite **fractale**.</translation>
    </message>
    <message>
        <source>What are the odds?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Quelles sont les chances&#xa0;?</translation>
    </message>
    <message>
        <source>One bob starts from a place that leads to the pink magnet. Two more start from that place turned about the middle, by a third of a turn and by two thirds.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Une boule part d’un endroit qui mène à l’aimant rose. Deux autres partent de cet endroit tourné autour du centre, d’un tiers de tour et de deux tiers.</translation>
    </message>
    <message>
        <source>Where will they end? If you start anywhere in the dashed circle at random, how often does pink win?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Où vont-elles finir&#xa0;? Si vous partez au hasard dans le cercle en tirets, avec quelle probabilité le rose gagne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>One ends on each magnet, for the paths are turned copies of each other. Every start has two such partners, so each magnet wins **a third** of the disc. A single throw is hard to predict, but the odds are exact.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Une sur chaque aimant, car les trajectoires sont des copies tournées les unes des autres. Tout départ a deux telles partenaires&#xa0;: chaque aimant gagne donc **un tiers** du disque. Un lancer est difficile à prévoir, mais les chances sont exactes.</translation>
    </message>
    <message>
        <source>More friction</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Plus de frottement</translation>
    </message>
    <message>
        <source>We raise the damping from 0.2 to 0.5, as if the bob swung in oil, and draw the whole map again.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>Nous portons l’amortissement de 0,2 à 0,5, comme si la boule oscillait dans l’huile, et redessinons toute la carte.</translation>
    </message>
    <message>
        <source>Will the basins be more tangled, or less?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Les bassins seront-ils plus emmêlés, ou moins&#xa0;?</translation>
    </message>
    <message>
        <source>Far less. The bob is caught after a swing or so, before small differences have had time to grow. The threads came from long wandering, which is why a good throw of a die makes it tumble many times.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Bien moins. La boule est capturée après une oscillation environ, avant que les petites différences aient eu le temps de grandir. Les fils venaient d’une longue errance&#xa0;: voilà pourquoi un dé bien lancé doit rouler longtemps.</translation>
    </message>
    <message>
        <source>What more care buys</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Ce que rapporte plus de soin</translation>
    </message>
    <message>
        <source>The damping is 0.2 again. Two people each let go 41 bobs from the thread. The starts on the left are spread over 0.02, and those on the right over only 0.002.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: text</extracomment>
        <translation>L’amortissement vaut de nouveau 0,2. Deux personnes lâchent chacune 41 boules depuis le fil. Les départs de gauche s’étalent sur 0,02, et ceux de droite sur 0,002 seulement.</translation>
    </message>
    <message>
        <source>In lasting chaos, more care only delays the parting. Is that all that it does here?</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: question</extracomment>
        <translation>Dans un chaos durable, plus de soin ne fait que retarder la séparation. Est-ce tout ce qu’il fait ici&#xa0;?</translation>
    </message>
    <message>
        <source>No. The left crowd splits among all three magnets, but the right one fits inside one stripe, and all of it ends on green. Enough care buys **certainty**. How much is enough depends on how near a border you start.</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: answer</extracomment>
        <translation>Non. Le groupe de gauche se partage entre les trois aimants, mais celui de droite tient dans une seule rayure, et finit tout entier sur le vert. Assez de soin donne la **certitude**. Combien il en faut dépend de la distance à la frontière.</translation>
    </message>
    <message>
        <source>Careful hand</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: title</extracomment>
        <translation>Main soigneuse</translation>
    </message>
    <message>
        <source>Shaky hand</source>
        <extracomment>lessons/16-fractal-basins.chaoslab: main_title</extracomment>
        <translation>Main tremblante</translation>
    </message>
    <message>
        <source>Students expect a steady cause to have a steady effect, and more drive always to bring more disorder.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: misconception</extracomment>
        <translation>Les élèves s’attendent à ce qu’une cause constante ait un effet constant, et à ce que plus d’excitation apporte toujours plus de désordre.</translation>
    </message>
    <message>
        <source>Stress that nothing outside the wheel changes during a run. With the tap wide open, have the class call each reversal before it comes.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: advice</extracomment>
        <translation>Insistez&#xa0;: rien ne change à l’extérieur de la roue pendant une simulation. Robinet grand ouvert, faites annoncer chaque inversion avant qu’elle n’arrive.</translation>
    </message>
    <message>
        <source>The water&apos;s centre of mass</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: title
----------
lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Le centre de masse de l’eau</translation>
    </message>
    <message>
        <source>No. The buckets leak their water before they have carried it far, and the brake wins. The number $\rho$ in the scene compares the water&apos;s drive with these losses. Here it is 0.61, and below 1 the wheel always stops.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Non. Les godets perdent leur eau avant de l’avoir portée bien loin, et le frein l’emporte. Le nombre $\rho$, dans la scène, compare l’effet moteur de l’eau à ces pertes. Il vaut ici 0,61, et au-dessous de 1 la roue s’arrête toujours.</translation>
    </message>
    <message>
        <source>Now 10 grams a second, which makes $\rho$&#xa0;=&#xa0;3.0. The push is the same.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Maintenant 10&#xa0;grammes par seconde, ce qui donne $\rho$&#xa0;=&#xa0;3,0. La poussée est la même.</translation>
    </message>
    <message>
        <source>The flow is three times as strong: 30 grams a second, and $\rho$&#xa0;=&#xa0;8.9.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Le débit est trois fois plus fort&#xa0;: 30&#xa0;grammes par seconde, et $\rho$&#xa0;=&#xa0;8,9.</translation>
    </message>
    <message>
        <source>Now 100 grams a second, and $\rho$&#xa0;=&#xa0;27. The flow is as steady as ever.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Maintenant 100&#xa0;grammes par seconde, et $\rho$&#xa0;=&#xa0;27. Le débit est toujours aussi constant.</translation>
    </message>
    <message>
        <source>Bigger buckets, and ten times the flow: 1000 grams a second, with $\rho$&#xa0;=&#xa0;136.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Des godets plus grands, et dix fois plus de débit&#xa0;: 1000&#xa0;grammes par seconde, avec $\rho$&#xa0;=&#xa0;136.</translation>
    </message>
    <message>
        <source>A study will try many settings of the tap, and mark each peak of the wheel&apos;s rate. One line is a motion that repeats, and a cloud is chaos. The wheel in the scene gets 0.6&#xa0;kg/s, between the chaos and the flood.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: text</extracomment>
        <translation>Une étude va essayer de nombreux débits, et marquer chaque pic de la vitesse de la roue. Une ligne est un mouvement qui se répète, et un nuage, du chaos. La roue de la scène reçoit 0,6&#xa0;kg/s, entre le chaos et le déluge.</translation>
    </message>
    <message>
        <source>Will this wheel be chaotic, turn steadily, or do something new?</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: question</extracomment>
        <translation>Cette roue va-t-elle être chaotique, tourner régulièrement, ou faire autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>Something new: it turns **to and fro**, as regularly as a clock. The cloud of chaos ends near 0.4&#xa0;kg/s, and a line takes its place. If you have a mouse, click anywhere in the diagram to run that setting.</source>
        <extracomment>lessons/17-opening-the-tap.chaoslab: answer</extracomment>
        <translation>Autre chose&#xa0;: elle **va et vient**, aussi régulière qu’une horloge. Le nuage du chaos s’arrête vers 0,4&#xa0;kg/s, et une ligne le remplace. Avec une souris, cliquez dans le diagramme pour simuler ce réglage.</translation>
    </message>
    <message>
        <source>Students think that a model can only resemble a machine, and that a machine with many parts must need many variables.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: misconception</extracomment>
        <translation>Les élèves pensent qu’un modèle ne peut que ressembler à une machine, et qu’une machine aux nombreuses pièces exige de nombreuses variables.</translation>
    </message>
    <message>
        <source>Give *Opening the wheel&apos;s tap* first. When the wheel runs beside the equations, let half the class watch each, and raise a hand at every reversal or change of wing.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: advice</extracomment>
        <translation>Faites d’abord la leçon *Ouvrir le robinet de la roue*. Quand la roue tourne à côté des équations, confiez chaque scène à une moitié de la classe, qui lève la main à chaque inversion ou changement d’aile.</translation>
    </message>
    <message>
        <source>Give them new names and scales. $X$ is the rate, $Y$ is how far right the water is, and $Z$ is how far it has sunk. Count time in units of 5&#xa0;s, the time that a bucket takes to leak.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>Donnons-leur de nouveaux noms et de nouvelles échelles. $X$ est la vitesse, $Y$ dit de combien l’eau est à droite, et $Z$ de combien elle est descendue. Comptons le temps en unités de 5&#xa0;s, le temps de vidange d’un godet.</translation>
    </message>
    <message>
        <source>We stop after 100&#xa0;s, which is 20 units. What figure will $Z$ draw against $X$?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>Nous nous arrêtons après 100&#xa0;s, soit 20 unités. Quelle figure $Z$ va-t-il dessiner en fonction de $X$&#xa0;?</translation>
    </message>
    <message>
        <source>Two wings again. Now write this down: the wheel has reversed 7 times, and ends at **$X$&#xa0;=&#xa0;−7.22**. The scene also shows two constants, made from the tap, the leak, the brake and the wheel: $\sigma$&#xa0;=&#xa0;5 and $\rho$&#xa0;=&#xa0;27.25.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Encore deux ailes. Notez bien&#xa0;: la roue a changé de sens 7 fois, et finit à **$X$&#xa0;=&#xa0;−7,22**. La scène affiche aussi deux constantes, tirées du robinet, de la fuite, du frein et de la roue&#xa0;: $\sigma$&#xa0;=&#xa0;5 et $\rho$&#xa0;=&#xa0;27,25.</translation>
    </message>
    <message>
        <source>On one clock</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Sur la même horloge</translation>
    </message>
    <message>
        <source>Beside the wheel run Lorenz&apos;s equations, with the wheel&apos;s $\sigma$, $\rho$ and start, and $\beta$&#xa0;=&#xa0;1. They know nothing of buckets: $\dot x = \sigma(y - x),\quad \dot y = x(\rho - z) - y,\quad \dot z = xy - \beta z$.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>À côté de la roue, voici les équations de Lorenz, avec ses $\sigma$ et $\rho$, son départ, et $\beta$&#xa0;=&#xa0;1. Elles ignorent tout des godets&#xa0;: $\dot x = \sigma(y - x),\quad \dot y = x(\rho - z) - y,\quad \dot z = xy - \beta z$.</translation>
    </message>
    <message>
        <source>Their ball is at $(x, z)$, and right means clockwise. For how long will it change wings as the wheel turns back?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>Leur bille est en $(x, z)$, et la droite est le sens horaire. Jusqu’à quand changera-t-elle d’aile quand la roue change de sens&#xa0;?</translation>
    </message>
    <message>
        <source>To the end: through all 7 reversals, and it ends on the dashed line, at the wheel&apos;s own **−7.22**. The wheel *is* the Lorenz system, under other names.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Jusqu’au bout&#xa0;: elle suit les 7 inversions, et finit sur les tirets, à **−7,22** comme la roue. La roue *est* le système de Lorenz, sous d’autres noms.</translation>
    </message>
    <message>
        <source>Lorenz&apos;s equations</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>Les équations de Lorenz</translation>
    </message>
    <message>
        <source>The wheel</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: main_title</extracomment>
        <translation>La roue</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: title</extracomment>
        <translation>À peu de chose près</translation>
    </message>
    <message>
        <source>Perhaps any equations of this kind would keep up with the wheel. We change one number in them by 3%: $\rho$ is now 28, while the wheel&apos;s is still 27.25.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>Peut-être que toutes les équations de ce genre suivraient la roue. Changeons-y un nombre de 3&#xa0;%&#xa0;: $\rho$ vaut maintenant 28, et celui de la roue toujours 27,25.</translation>
    </message>
    <message>
        <source>Will the ball still follow every reversal, most of them, or hardly any?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>La bille va-t-elle suivre toutes les inversions, la plupart, ou presque aucune&#xa0;?</translation>
    </message>
    <message>
        <source>Only the first. After 25&#xa0;s it changes wings on its own, and now it is on the left while the wheel turns clockwise. In chaos a mere resemblance is soon lost, so the last step showed much more than a likeness.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Seulement la première. Après 25&#xa0;s, elle change d’aile toute seule&#xa0;: la voici à gauche quand la roue tourne en sens horaire. Dans le chaos, une simple ressemblance se perd vite&#xa0;: l’étape précédente montrait donc bien plus.</translation>
    </message>
    <message>
        <source>Warm air rises on one side of a roll, cools, and sinks on the other. Heating feeds it, as the tap does. Heat leaks away, as the water does. Lorenz&apos;s own numbers were $\sigma$&#xa0;=&#xa0;10, $\rho$&#xa0;=&#xa0;28 and $\beta$&#xa0;=&#xa0;8/3.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: text</extracomment>
        <translation>L’air chaud monte d’un côté d’un rouleau, se refroidit, et redescend de l’autre. Le chauffage l’alimente, comme le robinet. La chaleur fuit, comme l’eau. Les valeurs de Lorenz étaient $\sigma$&#xa0;=&#xa0;10, $\rho$&#xa0;=&#xa0;28 et $\beta$&#xa0;=&#xa0;8/3.</translation>
    </message>
    <message>
        <source>On the wheel, $X$ changed sign when it turned back. What does a jump to the other wing mean for the air?</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: question</extracomment>
        <translation>Pour la roue, $X$ changeait de signe à chaque inversion. Que signifie, pour l’air, un saut vers l’autre aile&#xa0;?</translation>
    </message>
    <message>
        <source>They do, a little ragged, and the scene now gives $\sigma$ and $\rho$ only roughly. An exact model of a simple case often gives the **shape** of the real one.</source>
        <extracomment>lessons/18-wheel-is-lorenz.chaoslab: answer</extracomment>
        <translation>Oui, un peu effrangées, et la scène ne donne plus $\sigma$ et $\rho$ qu’approximativement. Le modèle exact d’un cas simple donne souvent l’**allure** du cas réel.</translation>
    </message>
    <message>
        <source>Students trust whatever a computer draws, or believe that a short enough step, or a steady energy, proves a run right.</source>
        <extracomment>lessons/19-step-size.chaoslab: misconception</extracomment>
        <translation>Les élèves croient tout ce que trace un ordinateur, ou pensent qu’un pas assez petit, ou une énergie constante, prouve qu’une simulation est juste.</translation>
    </message>
    <message>
        <source>Draw a few of Euler&apos;s steps along a circle&apos;s tangents on the board. End by having the class state the test in their own words: shorten the step, and run again.</source>
        <extracomment>lessons/19-step-size.chaoslab: advice</extracomment>
        <translation>Tracez au tableau quelques pas d’Euler le long des tangentes à un cercle. Pour finir, faites énoncer le test par les élèves, avec leurs mots&#xa0;: réduire le pas, et recommencer.</translation>
    </message>
    <message>
        <source>One start, two steps</source>
        <extracomment>lessons/19-step-size.chaoslab: title</extracomment>
        <translation>Un départ, deux pas de temps</translation>
    </message>
    <message>
        <source>Below the scene, choose a *Method* and a *Time step*.

For each method, find the longest step that still gives you a circle. What does Runge–Kutta do when the step is too long: does it gain energy, or lose it?</source>
        <extracomment>lessons/19-step-size.chaoslab: text</extracomment>
        <translation>Sous la scène, choisissez une *Méthode* et un *Pas de temps*.

Pour chaque méthode, trouvez le plus grand pas qui donne encore un cercle. Que fait Runge–Kutta quand le pas est trop grand&#xa0;: gagne-t-elle de l’énergie, ou en perd-elle&#xa0;?</translation>
    </message>
    <message>
        <source>From video to model</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>De la vidéo au modèle</translation>
    </message>
    <message>
        <source>A video of a pendulum is only pixels. You will turn marks on its frames into lengths and angles, fit a model to them, and learn when to believe the result.

**The data are not from a real pendulum.** This program made them and added noise, so that you can compare your answer with the truth.</source>
        <extracomment>lessons/20-fitting.chaoslab: notes</extracomment>
        <translation>La vidéo d’un pendule n’est faite que de pixels. Vous allez tirer de son pointage des longueurs et des angles, y ajuster un modèle, et apprendre quand croire le résultat.

**Les données ne viennent pas d’un vrai pendule.** Ce programme les a fabriquées et bruitées, pour que vous puissiez comparer votre réponse à la vérité.</translation>
    </message>
    <message>
        <source>Students take a curve that passes near the dots as proof that the model and its values are right, and read the values before the residuals.</source>
        <extracomment>lessons/20-fitting.chaoslab: misconception</extracomment>
        <translation>Pour les élèves, une courbe qui passe près des points prouve que le modèle et ses valeurs sont justes, et ils lisent les valeurs avant les résidus.</translation>
    </message>
    <message>
        <source>The fits are already made, so a clicker is enough. To repeat one, choose *Data → Fit to the measurement*, and tick *Lower arm*, then *Air resistance* too. Follow the lesson with a video that the class films itself.</source>
        <extracomment>lessons/20-fitting.chaoslab: advice</extracomment>
        <translation>Les ajustements sont déjà faits&#xa0;: une télécommande suffit. Pour en refaire un, choisissez *Données → Ajuster sur les mesures*, et cochez *Bras inf.*, puis aussi *Résistance de l’air*. Prolongez la leçon par une vidéo que la classe filme elle-même.</translation>
    </message>
    <message>
        <source>Marks on a video</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Le pointage d’une vidéo</translation>
    </message>
    <message>
        <source>These are **made-up data**: the program filmed this pendulum for 6&#xa0;s, at 25 frames a second, and marked both bobs in each frame. Like a hand with a mouse, it missed by about 2 pixels each way.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Ce sont des **données fabriquées**&#xa0;: le programme a filmé ce pendule pendant 6&#xa0;s, à 25 images par seconde, et pointé les deux boules sur chaque image. Comme une main à la souris, il se trompe d’environ 2&#xa0;pixels sur chaque axe.</translation>
    </message>
    <message>
        <source>The second chart will show the misses. The motion is chaotic: will they grow from frame to frame?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Le second graphique va montrer ces erreurs. Le mouvement est chaotique&#xa0;: vont-elles croître d’image en image&#xa0;?</translation>
    </message>
    <message>
        <source>No: they stay in one level band through all 151 frames. Each frame is marked afresh, and a bad mark does not push the pendulum. Such errors are **noise**.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: elles restent dans une même bande sur les 151 images. Chaque image est pointée à part, et un mauvais pointage ne pousse pas le pendule. De telles erreurs sont du **bruit**.</translation>
    </message>
    <message>
        <source>The marks, in pixels</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Le pointage, en pixels</translation>
    </message>
    <message>
        <source>Misses on the lower bob</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Erreurs sur la boule du bas</translation>
    </message>
    <message>
        <source>From pixels to metres</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Des pixels aux mètres</translation>
    </message>
    <message>
        <source>A metre rule in the picture covers 100 pixels: that is the **scale**. In each frame, the distance between the two marks now gives the length of the lower arm. We will count how often each length turns up.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Sur l’image, une règle d’un mètre couvre 100&#xa0;pixels&#xa0;: c’est l’**échelle**. Sur chaque image, la distance entre les deux points donne alors la longueur du bras du bas. Nous allons compter combien de fois chaque longueur apparaît.</translation>
    </message>
    <message>
        <source>Each mark is off by about 2&#xa0;cm. Can the video give the length to better than a centimetre?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Chaque point est faux d’environ 2&#xa0;cm. La vidéo peut-elle donner la longueur à moins d’un centimètre près&#xa0;?</translation>
    </message>
    <message>
        <source>Yes. Single frames scatter by 3&#xa0;cm, but too long is as likely as too short. The mean of $N$ frames is $\sqrt{N}$ times as precise: 0.788&#xa0;±&#xa0;0.003&#xa0;m. An error in the scale would not average away.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Oui. D’une image à l’autre, la dispersion est de 3&#xa0;cm, mais autant par excès que par défaut. La moyenne de $N$ images est $\sqrt{N}$ fois plus précise&#xa0;: 0,788&#xa0;±&#xa0;0,003&#xa0;m. Une erreur d’échelle, elle, ne se compenserait pas.</translation>
    </message>
    <message>
        <source>The lower arm, frame by frame</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Le bras du bas, image par image</translation>
    </message>
    <message>
        <source>From positions to angles</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Des positions aux angles</translation>
    </message>
    <message>
        <source>The model speaks of angles. Each comes from the two ends of its arm: $\tan\theta$ is how far across, divided by how far down, so the scale cancels. The pivot stands still, and its place is known well.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Le modèle parle d’angles. Chacun vient des deux bouts de son bras&#xa0;: $\tan\theta$ est l’écart horizontal divisé par l’écart vertical, et l’échelle se simplifie. Le pivot est immobile, et sa position bien connue.</translation>
    </message>
    <message>
        <source>Both bobs were marked with the same care. Will the two angles be equally noisy?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Les deux boules ont été pointées avec le même soin. Les deux angles seront-ils aussi bruités l’un que l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>No: the upper one is off by about 1.1°, and the lower one by 2.0°. The lower arm has a shaky mark at **both** ends, and it is shorter, so each miss turns it further.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: l’erreur est d’environ 1,1° en haut, et de 2,0° en bas. Le bras du bas a un point incertain aux **deux** bouts, et il est plus court&#xa0;: chaque erreur le fait donc tourner davantage.</translation>
    </message>
    <message>
        <source>Error of the upper angle</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Erreur sur l’angle du haut</translation>
    </message>
    <message>
        <source>Error of the lower angle</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Erreur sur l’angle du bas</translation>
    </message>
    <message>
        <source>A first model</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Un premier modèle</translation>
    </message>
    <message>
        <source>Now we put the true pendulum away, and keep only the angles: the dots, which the grey pendulum follows. The coloured one is our model. It has the measured arm of 0.788&#xa0;m, and starts from rest as in the first frame.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Rangeons le vrai pendule, et ne gardons que les angles&#xa0;: les points, que suit le pendule gris. Celui en couleur est notre modèle. Il a le bras mesuré, de 0,788&#xa0;m, et part du repos comme sur la première image.</translation>
    </message>
    <message>
        <source>No: after 2&#xa0;s it is more than 30° off. The second chart shows the *residuals*, measurement minus model. Chaos magnifies every small fault, so the motion is a **sharp test** of a model.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: après 2&#xa0;s, il s’en écarte de plus de 30°. Le second graphique montre les *résidus*, mesure moins modèle. Le chaos amplifie le moindre défaut&#xa0;: le mouvement est donc un **test sévère** du modèle.</translation>
    </message>
    <message>
        <source>A *fit* changes the values that you set free until the residuals are as small as they can be. We have set the start and the lower arm free, and this is the best model that the fit found.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Un *ajustement* modifie les valeurs laissées libres jusqu’à rendre les résidus aussi petits que possible. Nous avons libéré le départ et le bras du bas, et voici le meilleur modèle qu’il a trouvé.</translation>
    </message>
    <message>
        <source>It will follow the dots to the end. Will its residuals be nothing but noise?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Il va suivre les points jusqu’au bout. Ses résidus ne seront-ils que du bruit&#xa0;?</translation>
    </message>
    <message>
        <source>No: they swing in waves of about 4°. And the fitted arm is 0.85&#xa0;±&#xa0;0.03&#xa0;m, though the marks gave 0.788&#xa0;m. **A pattern in the residuals means that the model lacks something**, and the fit has bent the length to hide it.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: ils ondulent d’environ 4°. Et le bras ajusté mesure 0,85&#xa0;±&#xa0;0,03&#xa0;m, quand le pointage donnait 0,788&#xa0;m. **Un motif dans les résidus signifie qu’il manque quelque chose au modèle**, et l’ajustement a faussé la longueur pour le cacher.</translation>
    </message>
    <message>
        <source>Our model loses no energy. Every real pendulum does. So we have fitted again, with the air resistance free too.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Notre modèle ne perd pas d’énergie. Tout pendule réel en perd. Nous avons donc refait l’ajustement, en libérant aussi la résistance de l’air.</translation>
    </message>
    <message>
        <source>If nothing is missing now, will the residuals be zero, smaller waves, or something else?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>S’il ne manque plus rien, les résidus seront-ils nuls, de plus petites ondulations, ou autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>A shapeless band of 2°: only the noise is left. The fit gives 0.787&#xa0;±&#xa0;0.002&#xa0;m, which agrees with the marks, and 0.030&#xa0;±&#xa0;0.001 per second. The true values were 0.785&#xa0;m and 0.03 per second.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Une bande informe de 2°&#xa0;: il ne reste que le bruit. L’ajustement donne 0,787&#xa0;±&#xa0;0,002&#xa0;m, en accord avec le pointage, et 0,030&#xa0;±&#xa0;0,001 par seconde. Les vraies valeurs étaient 0,785&#xa0;m et 0,03 par seconde.</translation>
    </message>
    <message>
        <source>Can a video weigh the bobs?</source>
        <extracomment>lessons/20-fitting.chaoslab: title</extracomment>
        <translation>Une vidéo peut-elle peser les boules&#xa0;?</translation>
    </message>
    <message>
        <source>So far we took the masses as known. This is the fitted model again, but with 2&#xa0;kg for each bob in place of 1&#xa0;kg.</source>
        <extracomment>lessons/20-fitting.chaoslab: text</extracomment>
        <translation>Jusqu’ici, nous supposions les masses connues. Revoici le modèle ajusté, mais avec 2&#xa0;kg par boule au lieu de 1&#xa0;kg.</translation>
    </message>
    <message>
        <source>How soon will the heavier model leave the dots?</source>
        <extracomment>lessons/20-fitting.chaoslab: question</extracomment>
        <translation>Quand ce modèle plus lourd quittera-t-il les points&#xa0;?</translation>
    </message>
    <message>
        <source>Never. Here every force doubles with the masses, so a video tells only their **ratio**. Now film a pendulum of your own, mark it in a video tracker, and drop the table on this window. Read the residuals first, and the values second.</source>
        <extracomment>lessons/20-fitting.chaoslab: answer</extracomment>
        <translation>Jamais. Ici, toutes les forces doublent avec les masses&#xa0;: une vidéo ne donne que leur **rapport**. Filmez maintenant votre pendule, pointez la vidéo, et déposez le tableau sur cette fenêtre. Lisez d’abord les résidus, puis les valeurs.</translation>
    </message>
    <message>
        <source>Write your own system</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Écrire son propre système</translation>
    </message>
    <message>
        <source>This pendulum on a spring is a few lines of text. So is any system that you care to invent.

You will learn the language by reading it. Each step shows the whole text of a system: say what it will do, then watch it run.</source>
        <extracomment>lessons/21-own-system.chaoslab: notes</extracomment>
        <translation>Ce pendule élastique tient en quelques lignes de texte, comme tout système qu’il vous plaira d’inventer.

Vous apprendrez le langage en le lisant. Chaque étape montre le texte entier d’un système&#xa0;: dites ce qu’il va faire, puis regardez-le évoluer.</translation>
    </message>
    <message>
        <source>Students read an equation for a rate as a formula for the value, and think that they must solve it before a computer can show the motion.</source>
        <extracomment>lessons/21-own-system.chaoslab: misconception</extracomment>
        <translation>Les élèves lisent l’équation d’une dérivée comme une formule donnant la valeur, et croient devoir la résoudre avant qu’un ordinateur puisse montrer le mouvement.</translation>
    </message>
    <message>
        <source>Have someone read each line aloud in plain words, and let everyone sketch the curve before the run. If there are computers, keep time for students to type one of the texts and change it.</source>
        <extracomment>lessons/21-own-system.chaoslab: advice</extracomment>
        <translation>Faites lire chaque ligne à voix haute, en mots simples, et esquisser la courbe avant la simulation. S’il y a des ordinateurs, gardez du temps pour que les élèves saisissent l’un des textes et le modifient.</translation>
    </message>
    <message>
        <source>A rate and a start</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Une dérivée et une valeur initiale</translation>
    </message>
    <message>
        <source>`x&apos; = -k*x; k = 1; x(0) = 8`

A prime means a rate of change. A plain number gets a slider, and the last part gives the start. The scene plots the rate against `x`.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x&apos; = -k*x; k = 1; x(0) = 8`

Un prime note une dérivée. Un simple nombre reçoit un curseur, et la fin donne la valeur initiale. La scène trace la dérivée en fonction de `x`.</translation>
    </message>
    <message>
        <source>At first `x` falls by 8 in a unit of time. When will it reach zero?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Au début, `x` baisse de 8 par unité de temps. Quand atteindra-t-il zéro&#xa0;?</translation>
    </message>
    <message>
        <source>Never. The smaller `x` is, the more slowly it falls, so it halves every 0.69 units of time. This is **exponential decay**, and you did not have to solve anything.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Jamais. Plus `x` est petit, plus il baisse lentement&#xa0;: il diminue de moitié toutes les 0,69 unité de temps. C’est une **décroissance exponentielle**, et vous n’avez rien eu à résoudre.</translation>
    </message>
    <message>
        <source>One more prime</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Un prime de plus</translation>
    </message>
    <message>
        <source>`x&apos;&apos; = -k*x; k = 1; x(0) = 8`

The same text, with one more prime: it now gives the acceleration. The velocity starts at zero, since we gave it no start.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x&apos;&apos; = -k*x; k = 1; x(0) = 8`

Le même texte, avec un prime de plus&#xa0;: il donne maintenant l’accélération. Faute de valeur initiale, la vitesse part de zéro.</translation>
    </message>
    <message>
        <source>Will `x` reach zero this time? What will it do then?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Cette fois, `x` atteindra-t-il zéro&#xa0;? Que fera-t-il ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>It passes zero at full speed, goes on to −8, and is back after 6.28 units of time. This is a **mass on a spring**. The scene plots the velocity against `x`, so each swing is a loop.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Il passe par zéro à pleine vitesse, va jusqu’à −8, et revient après 6,28 unités de temps. C’est une **masse au bout d’un ressort**. La scène trace la vitesse en fonction de `x`&#xa0;: chaque oscillation est une boucle.</translation>
    </message>
    <message>
        <source>A drawing</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Un dessin</translation>
    </message>
    <message>
        <source>`x&apos;&apos; = -x; y&apos;&apos; = -k*y; k = 4; x(0) = 1; y&apos;(0) = 1; draw bob (x, y)`

Two springs, one across and a stiffer one upright. The word `draw` makes a scene of your own.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x&apos;&apos; = -x; y&apos;&apos; = -k*y; k = 4; x(0) = 1; y&apos;(0) = 1; draw bob (x, y)`

Deux ressorts, l’un horizontal, l’autre vertical et plus raide. Le mot `draw` crée votre propre scène.</translation>
    </message>
    <message>
        <source>What figure will the bob draw: a line, an oval, or something else?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Quelle figure la boule va-t-elle tracer&#xa0;: un segment, un ovale, ou autre chose&#xa0;?</translation>
    </message>
    <message>
        <source>A **figure of eight**. Four times the stiffness gives twice the frequency, so the bob goes up and down twice while it goes across and back once.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Un **huit**. Une raideur quadruple donne une fréquence double&#xa0;: la boule monte et descend deux fois pendant un seul aller et retour horizontal.</translation>
    </message>
    <message>
        <source>Energies in place of forces</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Des énergies au lieu des forces</translation>
    </message>
    <message>
        <source>`y = x^2; lagrangian = (x&apos;^2 + y&apos;^2)/2 - 10*y; x(0) = 1`\
`draw curve (s, s^2) for s in -1..1; draw bob (x, y)`

A bead on a wire. Give its kinetic minus its potential energy, and the program finds the forces.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`y = x^2; lagrangian = (x&apos;^2 + y&apos;^2)/2 - 10*y; x(0) = 1`\
`draw curve (s, s^2) for s in -1..1; draw bob (x, y)`

Une perle sur un fil. Donnez l’énergie cinétique moins l’énergie potentielle&#xa0;: le programme trouve les forces.</translation>
    </message>
    <message>
        <source>A ghost starts a fifth as far out. On a spring they would keep in step. Will they here?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Un fantôme part cinq fois moins loin. Sur un ressort, ils resteraient en phase. Et ici&#xa0;?</translation>
    </message>
    <message>
        <source>No: the bead&apos;s swing takes 2.36 units of time, and the ghost&apos;s 1.46. Far out the wire is steep, so the bead has much further to go. You never had to work out how the wire pushes.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Non&#xa0;: la perle oscille en 2,36 unités de temps, et le fantôme en 1,46. Loin du centre, le fil est pentu, et la perle a bien plus de chemin à faire. Vous n’avez jamais eu à calculer la réaction du fil.</translation>
    </message>
    <message>
        <source>An event</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Un événement</translation>
    </message>
    <message>
        <source>`h&apos; = q - h; q = 2; when h &gt; 1: h = 0; draw bob (0, h); draw line (-1, 1) (1, 1)`

A float in a leaky tank, which starts empty. The word `when` makes something happen in an instant.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`h&apos; = q - h; q = 2; when h &gt; 1: h = 0; draw bob (0, h); draw line (-1, 1) (1, 1)`

Un flotteur dans une cuve percée, vide au départ. Le mot `when` déclenche un changement instantané.</translation>
    </message>
    <message>
        <source>Without the event, the level `h` would settle at 2. What will it do with it?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Sans l’événement, le niveau `h` se stabiliserait à 2. Que fera-t-il avec&#xa0;?</translation>
    </message>
    <message>
        <source>It never settles. At the line the tank is emptied, and it fills again, every 0.69 units of time. A steady flow has become a **rhythm**. The same text is a simple model of a nerve cell that fires.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Il ne se stabilise jamais. Au trait, la cuve se vide, puis se remplit, toutes les 0,69 unité de temps. Un débit constant est devenu un **rythme**. Le même texte est un modèle simple de la décharge d’un neurone.</translation>
    </message>
    <message>
        <source>A map</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Une application</translation>
    </message>
    <message>
        <source>`x(n+1) = (x + a/x)/2; a = 2; x(0) = 4; error = abs(x - sqrt(a))`

A map goes in jumps: each value gives the next. This one hunts for $\sqrt{a}$, and a formula charts how far off it is.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x(n+1) = (x + a/x)/2; a = 2; x(0) = 4; error = abs(x - sqrt(a))`

Une application avance par sauts&#xa0;: chaque valeur donne la suivante. Celle-ci cherche $\sqrt{a}$, et une formule trace son erreur.</translation>
    </message>
    <message>
        <source>After 3 jumps it will be off by 0.008. And after 5: by a thousandth, a millionth, or less still?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Après 3 sauts, l’erreur sera de 0,008. Et après 5&#xa0;: un millième, un millionième, ou moins encore&#xa0;?</translation>
    </message>
    <message>
        <source>By less than a billionth: `x` is 1.41421356. Once it is near, each jump about **doubles** the number of correct digits. This is Heron&apos;s rule for square roots, and it is some two thousand years old.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Moins d’un milliardième&#xa0;: `x` vaut 1,41421356. Près du but, chaque saut **double** à peu près le nombre de chiffres exacts. C’est la méthode de Héron pour les racines carrées, vieille de quelque deux mille ans.</translation>
    </message>
    <message>
        <source>The error after each jump</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>L’erreur après chaque saut</translation>
    </message>
    <message>
        <source>Three primes</source>
        <extracomment>lessons/21-own-system.chaoslab: title</extracomment>
        <translation>Trois primes</translation>
    </message>
    <message>
        <source>`x&apos;&apos;&apos; = -a*x&apos;&apos; - x&apos; + abs(x) - 1; a = 0.58`

One variable, and nothing stranger than `abs`, which drops a minus sign. A ghost starts just 0.01 away.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x&apos;&apos;&apos; = -a*x&apos;&apos; - x&apos; + abs(x) - 1; a = 0.58`

Une seule variable, et rien de plus étrange que `abs`, la valeur absolue. Un fantôme part à 0,01 seulement.</translation>
    </message>
    <message>
        <source>Can so short a text be chaotic, or will the two stay together?</source>
        <extracomment>lessons/21-own-system.chaoslab: question</extracomment>
        <translation>Un texte si court peut-il être chaotique, ou les deux resteront-ils ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>They part, and yet both keep to one folded band: a **strange attractor**, from a single equation. Three primes make three variables, `x`, `x&apos;` and `x&apos;&apos;`, and a flow needs no more for chaos.</source>
        <extracomment>lessons/21-own-system.chaoslab: answer</extracomment>
        <translation>Ils se séparent, mais restent sur une même bande repliée&#xa0;: un **attracteur étrange**, né d’une seule équation. Trois primes font trois variables, `x`, `x&apos;` et `x&apos;&apos;`, et il n’en faut pas plus à un flot pour le chaos.</translation>
    </message>
    <message>
        <source>`x&apos;&apos; = -x/r^p; y&apos;&apos; = -y/r^p; r = sqrt(x^2 + y^2); p = 2.8; x(0) = 1; y&apos;(0) = 0.7; draw bob (x, y)`

A planet, pulled with `r/r^p`. Which `p` closes its orbit? Then press Esc, choose *File → New system*, and type your own.</source>
        <extracomment>lessons/21-own-system.chaoslab: text</extracomment>
        <translation>`x&apos;&apos; = -x/r^p; y&apos;&apos; = -y/r^p; r = sqrt(x^2 + y^2); p = 2.8; x(0) = 1; y&apos;(0) = 0.7; draw bob (x, y)`

Une planète, attirée par `r/r^p`. Quel `p` ferme son orbite&#xa0;? Puis appuyez sur Échap, choisissez *Fichier → Nouveau système*, et saisissez le vôtre.</translation>
    </message>
    <message>
        <source>Beats</source>
        <extracomment>presets/coupled-pendulums/01-beats.chaoslab: title</extracomment>
        <translation>Battements</translation>
    </message>
    <message>
        <source>One pendulum swings and the other hangs still. Through the weak spring they hand the whole motion to and fro.

**Try this.** Make the spring twice as stiff. How long does the handing over take now?</source>
        <extracomment>presets/coupled-pendulums/01-beats.chaoslab: notes</extracomment>
        <translation>Un pendule oscille, et l’autre pend immobile. Par le ressort souple, ils se passent tout le mouvement, tour à tour.

**À essayer.** Doublez la raideur du ressort. Combien de temps dure maintenant le transfert&#xa0;?</translation>
    </message>
    <message>
        <source>Against each other</source>
        <extracomment>presets/coupled-pendulums/02-against.chaoslab: title</extracomment>
        <translation>En opposition</translation>
    </message>
    <message>
        <source>The bobs swing against each other, and the spring adds to the pull of gravity. This is the faster of the two normal modes.

**Try this.** Start both on the same side. Does the spring still matter?</source>
        <extracomment>presets/coupled-pendulums/02-against.chaoslab: notes</extracomment>
        <translation>Les boules oscillent en opposition, et le ressort s’ajoute au rappel de la pesanteur. C’est le plus rapide des deux modes propres.

**À essayer.** Faites-les partir du même côté. Le ressort compte-t-il encore&#xa0;?</translation>
    </message>
    <message>
        <source>Two wells</source>
        <extracomment>presets/duffing/01-two-wells.chaoslab: title</extracomment>
        <translation>Deux puits</translation>
    </message>
    <message>
        <source>A mass with two places to rest is pushed to and fro. It hops from well to well, and never in the same order.

**Try this.** Open the stroboscopic section, to see the order within the hops.</source>
        <extracomment>presets/duffing/01-two-wells.chaoslab: notes</extracomment>
        <translation>Une masse qui a deux positions de repos est poussée dans un sens puis dans l’autre. Elle saute de puits en puits, jamais dans le même ordre.

**À essayer.** Ouvrez la section stroboscopique, pour voir l’ordre caché dans ces sauts.</translation>
    </message>
    <message>
        <source>A stiffening spring</source>
        <extracomment>presets/duffing/02-hard-spring.chaoslab: title</extracomment>
        <translation>Un ressort qui se raidit</translation>
    </message>
    <message>
        <source>This spring grows stiffer as it is stretched, so its resonance leans over. At this frequency, a wide swing and a narrow one are both stable.

**Try this.** Raise the frequency slowly until the swing collapses, and then lower it again.</source>
        <extracomment>presets/duffing/02-hard-spring.chaoslab: notes</extracomment>
        <translation>Ce ressort se raidit en s’étirant, si bien que son pic de résonance penche. À cette pulsation, une grande oscillation et une petite sont toutes deux stables.

**À essayer.** Augmentez lentement la pulsation jusqu’à ce que l’oscillation s’effondre, puis diminuez-la.</translation>
    </message>
    <message>
        <source>Ueda&apos;s attractor</source>
        <extracomment>presets/duffing/03-ueda.chaoslab: title</extracomment>
        <translation>L’attracteur d’Ueda</translation>
    </message>
    <message>
        <source>With no linear spring at all and a strong drive, Yoshisuke Ueda&apos;s circuit never repeats.

**Try this.** Open the stroboscopic section and zoom in on its folds.</source>
        <extracomment>presets/duffing/03-ueda.chaoslab: notes</extracomment>
        <translation>Sans aucune raideur linéaire et sous une forte excitation, le circuit de Yoshisuke Ueda ne se répète jamais.

**À essayer.** Ouvrez la section stroboscopique, et zoomez sur ses plis.</translation>
    </message>
    <message>
        <source>Layers within layers</source>
        <extracomment>presets/henon/01-attractor.chaoslab: title</extracomment>
        <translation>Des couches dans les couches</translation>
    </message>
    <message>
        <source>The point jumps about without order, and yet draws a few fine lines. Each of them is itself a bundle of lines.

**Try this.** Let it run, and scroll to zoom in on one.</source>
        <extracomment>presets/henon/01-attractor.chaoslab: notes</extracomment>
        <translation>Le point saute sans ordre, et dessine pourtant quelques lignes fines. Chacune est elle-même un faisceau de lignes.

**À essayer.** Laissez tourner la simulation, et zoomez sur l’une d’elles à la molette.</translation>
    </message>
    <message>
        <source>Stretch and fold</source>
        <extracomment>presets/henon/02-folding.chaoslab: title</extracomment>
        <translation>Étirer et replier</translation>
    </message>
    <message>
        <source>Five thousand points start on one short line. Each step stretches it and folds it, until it covers the whole attractor.

**Try this.** Pause, and go step by step. After how many steps do the two ends of the line lose touch?</source>
        <extracomment>presets/henon/02-folding.chaoslab: notes</extracomment>
        <translation>Cinq mille points partent d’un court segment. Chaque pas l’étire et le replie, jusqu’à ce qu’il couvre tout l’attracteur.

**À essayer.** Mettez en pause, et avancez pas à pas. Après combien de pas les deux bouts du segment se perdent-ils de vue&#xa0;?</translation>
    </message>
    <message>
        <source>The pivot is shaken up and down five times a second, and the pendulum stands on its head. Pushed aside, it swings back up.

**Try this.** Turn the amplitude down slowly. At which value does it fall?</source>
        <extracomment>presets/kapitza/01-upside-down.chaoslab: notes</extracomment>
        <translation>Le pivot vibre verticalement cinq fois par seconde, et le pendule tient la tête en bas. Si on l’écarte, il se redresse.

**À essayer.** Diminuez lentement l’amplitude. À quelle valeur tombe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Too gentle</source>
        <extracomment>presets/kapitza/02-too-gentle.chaoslab: title</extracomment>
        <translation>Trop doux</translation>
    </message>
    <message>
        <source>The same pendulum with a weaker shake. It no longer holds, and the bob falls.

**Try this.** Find the lowest frequency at which this amplitude is enough.</source>
        <extracomment>presets/kapitza/02-too-gentle.chaoslab: notes</extracomment>
        <translation>Le même pendule, avec une secousse plus faible. Elle ne le retient plus, et la boule tombe.

**À essayer.** Trouvez la plus basse pulsation à laquelle cette amplitude suffit.</translation>
    </message>
    <message>
        <source>A restless population</source>
        <extracomment>presets/logistic/01-chaos.chaoslab: title</extracomment>
        <translation>Une population agitée</translation>
    </message>
    <message>
        <source>Each year&apos;s population follows from the last by one parabola. The cobweb goes up to the curve and across to the diagonal, and never closes.

**Try this.** Lower the growth rate until it settles, and then raise it slowly.</source>
        <extracomment>presets/logistic/01-chaos.chaoslab: notes</extracomment>
        <translation>La population de chaque année se déduit de la précédente par une parabole. La toile d’araignée monte à la courbe, rejoint la diagonale, et ne se referme jamais.

**À essayer.** Baissez le taux de croissance jusqu’à ce que la population se stabilise, puis augmentez-le lentement.</translation>
    </message>
    <message>
        <source>Period three</source>
        <extracomment>presets/logistic/02-period-3.chaoslab: title</extracomment>
        <translation>Période trois</translation>
    </message>
    <message>
        <source>In the midst of the chaos lies a window in which the population repeats every third year.

**Try this.** Lower the growth rate to 3.828, and watch order come and go.</source>
        <extracomment>presets/logistic/02-period-3.chaoslab: notes</extracomment>
        <translation>En plein chaos s’ouvre une fenêtre où la population se répète tous les trois ans.

**À essayer.** Baissez le taux de croissance à 3,828, et regardez l’ordre apparaître et disparaître.</translation>
    </message>
    <message>
        <source>Seen from above, an iron bob swings over three magnets. It wanders among them until friction leaves it over one.

**Try this.** Pause, drag the bob to another start, and guess where it will stop.</source>
        <extracomment>presets/magnetic-pendulum/01-wander.chaoslab: notes</extracomment>
        <translation>Vue de dessus, une boule de fer oscille au-dessus de trois aimants. Elle erre entre eux, jusqu’à ce que le frottement l’arrête sur l’un d’eux.

**À essayer.** Mettez en pause, faites glisser la boule vers un autre départ, et devinez où elle s’arrêtera.</translation>
    </message>
    <message>
        <source>Each start has the colour of the magnet over which the bob stops. Where two colours seem to meet, the third often lies between them.

**Try this.** Zoom in on a boundary, or click a point to run it.</source>
        <extracomment>presets/magnetic-pendulum/02-basins.chaoslab: notes</extracomment>
        <translation>Chaque départ a la couleur de l’aimant sur lequel la boule s’arrête. Là où deux couleurs semblent se toucher, la troisième se glisse souvent entre elles.

**À essayer.** Zoomez sur une frontière, ou cliquez sur un point pour le simuler.</translation>
    </message>
    <message>
        <source>A wide swing</source>
        <extracomment>presets/pendulum/01-swing.chaoslab: title</extracomment>
        <translation>Une grande oscillation</translation>
    </message>
    <message>
        <source>One bob on a rod, let go from 60°. Its path in the plane of angle and angular velocity is a closed loop.

**Try this.** Lift it higher and time a swing. Does the period stay the same?</source>
        <extracomment>presets/pendulum/01-swing.chaoslab: notes</extracomment>
        <translation>Une boule au bout d’une tige, lâchée à 60°. Dans le plan de l’angle et de la vitesse angulaire, sa trajectoire est une boucle fermée.

**À essayer.** Lâchez-la de plus haut, et chronométrez une oscillation. La période reste-t-elle la même&#xa0;?</translation>
    </message>
    <message>
        <source>Beside its small-angle model</source>
        <extracomment>presets/pendulum/02-small-angle.chaoslab: title</extracomment>
        <translation>À côté du modèle des petits angles</translation>
    </message>
    <message>
        <source>On the right, sin θ is replaced by θ, as textbooks do. Both start alike and share one clock.

**Try this.** Change the starting angle. Below which angle do the two keep in step for ten swings?</source>
        <extracomment>presets/pendulum/02-small-angle.chaoslab: notes</extracomment>
        <translation>À droite, sin θ est remplacé par θ, comme dans les manuels. Les deux ont le même départ et la même horloge.

**À essayer.** Changez l’angle initial. Au-dessous de quel angle restent-ils en phase pendant dix oscillations&#xa0;?</translation>
    </message>
    <message>
        <source>Over the top</source>
        <extracomment>presets/pendulum/03-over-the-top.chaoslab: title</extracomment>
        <translation>Par-dessus le sommet</translation>
    </message>
    <message>
        <source>A push sends the bob round and round, until damping catches it in a swing. The phase portrait shows the line that parts the two motions.

**Try this.** Click the portrait to add the trajectory through any state.</source>
        <extracomment>presets/pendulum/03-over-the-top.chaoslab: notes</extracomment>
        <translation>Lancée, la boule enchaîne les tours, jusqu’à ce que l’amortissement la réduise à osciller. Le portrait de phase montre la ligne qui sépare les deux mouvements.

**À essayer.** Cliquez sur le portrait pour ajouter la trajectoire qui passe par cet état.</translation>
    </message>
    <message>
        <source>The folded band</source>
        <extracomment>presets/rossler/01-band.chaoslab: title</extracomment>
        <translation>La bande repliée</translation>
    </message>
    <message>
        <source>The point spirals outwards, is lifted, and is folded back into the middle. That stretching and folding is all that chaos needs.

**Try this.** Lower c to 2.5, and raise it slowly.</source>
        <extracomment>presets/rossler/01-band.chaoslab: notes</extracomment>
        <translation>Le point s’éloigne en spirale, est soulevé, puis replié vers le centre. Étirer et replier&#xa0;: il n’en faut pas plus au chaos.

**À essayer.** Baissez c à 2,5, puis augmentez-le lentement.</translation>
    </message>
    <message>
        <source>Twice round</source>
        <extracomment>presets/rossler/02-period-2.chaoslab: title</extracomment>
        <translation>Deux tours</translation>
    </message>
    <message>
        <source>At c = 3.5 the loop closes only after two turns: its period has doubled once.

**Try this.** Find a value of c at which it takes four turns.</source>
        <extracomment>presets/rossler/02-period-2.chaoslab: notes</extracomment>
        <translation>À c&#xa0;=&#xa0;3,5, la boucle ne se referme qu’après deux tours&#xa0;: sa période a doublé une fois.

**À essayer.** Trouvez une valeur de c pour laquelle il lui faut quatre tours.</translation>
    </message>
    <message>
        <source>From bounce to swing</source>
        <extracomment>presets/spring-pendulum/01-resonance.chaoslab: title</extracomment>
        <translation>Du rebond à l’oscillation</translation>
    </message>
    <message>
        <source>The bob bounces twice in the time of one swing. So the bounce pumps the swing, as a child does in a playground, and then takes the energy back.

**Try this.** Change the stiffness a little. How exact must the tuning be?</source>
        <extracomment>presets/spring-pendulum/01-resonance.chaoslab: notes</extracomment>
        <translation>La boule rebondit deux fois par oscillation. Le rebond amplifie donc l’oscillation, comme un enfant sur une balançoire, puis reprend l’énergie.

**À essayer.** Changez un peu la raideur. L’accord doit-il être très précis&#xa0;?</translation>
    </message>
    <message>
        <source>Let go from the side</source>
        <extracomment>presets/spring-pendulum/02-chaos.chaoslab: title</extracomment>
        <translation>Lâché sur le côté</translation>
    </message>
    <message>
        <source>With this much energy, the bounce and the swing no longer take turns: the motion is chaotic.

**Try this.** Open the Poincaré section at one energy, and look for islands of order.</source>
        <extracomment>presets/spring-pendulum/02-chaos.chaoslab: notes</extracomment>
        <translation>Avec autant d’énergie, le rebond et l’oscillation ne se relaient plus&#xa0;: le mouvement est chaotique.

**À essayer.** Ouvrez la section de Poincaré à une énergie donnée, et cherchez des îlots d’ordre.</translation>
    </message>
    <message>
        <source>Islands in a sea</source>
        <extracomment>presets/standard-map/01-sea.chaoslab: title</extracomment>
        <translation>Des îlots dans une mer</translation>
    </message>
    <message>
        <source>A rotor is kicked once a step. One start wanders over a chaotic sea, while the others go round islands that it can never enter.

**Try this.** Lower the kick below 0.97. Can the wanderer still reach the top?</source>
        <extracomment>presets/standard-map/01-sea.chaoslab: notes</extracomment>
        <translation>Un rotor reçoit un choc à chaque pas. Un départ erre dans une mer chaotique, tandis que les autres font le tour d’îlots où il ne peut jamais entrer.

**À essayer.** Baissez le choc sous 0,97. Le point errant peut-il encore atteindre le haut&#xa0;?</translation>
    </message>
    <message>
        <source>The figure eight</source>
        <extracomment>presets/three-bodies/01-figure-eight.chaoslab: title</extracomment>
        <translation>L’orbite en huit</translation>
    </message>
    <message>
        <source>Three equal stars chase each other round one figure eight. Cris Moore found this dance in 1993.

**Try this.** Make one star a little heavier. How much can the dance bear?</source>
        <extracomment>presets/three-bodies/01-figure-eight.chaoslab: notes</extracomment>
        <translation>Trois étoiles de même masse se poursuivent sur un même huit. Cris Moore a découvert cette danse en 1993.

**À essayer.** Alourdissez un peu une étoile. Jusqu’où la danse résiste-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Lagrange&apos;s triangle</source>
        <extracomment>presets/three-bodies/02-triangle.chaoslab: title</extracomment>
        <translation>Le triangle de Lagrange</translation>
    </message>
    <message>
        <source>Three equal stars at the corners of a triangle can circle for ever, if nothing disturbs them. Here one is heavier by a hundredth.

**Try this.** Make the difference ten times smaller. How much longer does the triangle last?</source>
        <extracomment>presets/three-bodies/02-triangle.chaoslab: notes</extracomment>
        <translation>Trois étoiles de même masse aux sommets d’un triangle peuvent tourner sans fin, si rien ne les perturbe. Ici, l’une est plus lourde d’un centième.

**À essayer.** Rendez la différence dix fois plus petite. Combien de temps le triangle gagne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Three arms</source>
        <extracomment>presets/triple-pendulum/01-classic.chaoslab: title</extracomment>
        <translation>Trois bras</translation>
    </message>
    <message>
        <source>Three equal masses on three equal rods, let go from high up. The lowest one is flung about like the tip of a whip.

**Try this.** Pin the run, move the lower angle by a tenth of a degree, and compare.</source>
        <extracomment>presets/triple-pendulum/01-classic.chaoslab: notes</extracomment>
        <translation>Trois masses égales sur trois tiges égales, lâchées de haut. Celle du bas est projetée comme la pointe d’un fouet.

**À essayer.** Épinglez la simulation, changez l’angle du bas d’un dixième de degré, et comparez.</translation>
    </message>
    <message>
        <source>The fastest mode</source>
        <extracomment>presets/triple-pendulum/02-fast-mode.chaoslab: title</extracomment>
        <translation>Le mode le plus rapide</translation>
    </message>
    <message>
        <source>Three arms have three normal modes. In the fastest, each arm swings against its neighbours.

**Try this.** Open the equilibria, and run the other two.</source>
        <extracomment>presets/triple-pendulum/02-fast-mode.chaoslab: notes</extracomment>
        <translation>Trois bras ont trois modes propres. Dans le plus rapide, chaque bras oscille en opposition avec ses voisins.

**À essayer.** Ouvrez les équilibres, et simulez les deux autres.</translation>
    </message>
    <message>
        <source>A laboratory pendulum</source>
        <extracomment>presets/triple-pendulum/03-laboratory.chaoslab: title</extracomment>
        <translation>Un pendule de laboratoire</translation>
    </message>
    <message>
        <source>The links of a real triple pendulum, with their moments of inertia and the friction in their bearings, as Kaheman and others measured them.

**Try this.** Drop a measurement on the window, and fit the friction.</source>
        <extracomment>presets/triple-pendulum/03-laboratory.chaoslab: notes</extracomment>
        <translation>Les bras d’un vrai pendule triple, avec leurs moments d’inertie et le frottement de leurs roulements, tels que Kaheman et ses collègues les ont mesurés.

**À essayer.** Déposez des mesures sur la fenêtre, et ajustez le frottement.</translation>
    </message>
    <message>
        <source>Limit cycle</source>
        <extracomment>presets/van-der-pol/01-limit-cycle.chaoslab: title</extracomment>
        <translation>Cycle limite</translation>
    </message>
    <message>
        <source>Small swings grow and large ones shrink, so every start ends on the same loop.

**Try this.** Drag the point far outside the loop, and let go.</source>
        <extracomment>presets/van-der-pol/01-limit-cycle.chaoslab: notes</extracomment>
        <translation>Les petites oscillations grandissent et les grandes diminuent&#xa0;: tous les départs finissent donc sur la même boucle.

**À essayer.** Faites glisser le point loin hors de la boucle, et lâchez-le.</translation>
    </message>
    <message>
        <source>Creep and jump</source>
        <extracomment>presets/van-der-pol/02-relaxation.chaoslab: title</extracomment>
        <translation>Dérive et saut</translation>
    </message>
    <message>
        <source>With strong feedback the voltage creeps for a long time, and then jumps. Hearts and nerves keep time in this way.

**Try this.** Double the feedback. What happens to the period?</source>
        <extracomment>presets/van-der-pol/02-relaxation.chaoslab: notes</extracomment>
        <translation>Avec une forte rétroaction, la tension dérive longtemps, puis saute. C’est ainsi que le cœur et les nerfs battent la mesure.

**À essayer.** Doublez la rétroaction. Que devient la période&#xa0;?</translation>
    </message>
</context>
<context>
    <name>chaoslab::Text</name>
    <message>
        <source>expected X:Y, but got %1</source>
        <translation>X:Y attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>Take a channel, or t, from a column&apos;s name or number; may be repeated</source>
        <translation>Lire une grandeur, ou t, dans la colonne de ce nom ou de ce numéro&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>The unit of angles for which the file gives none</source>
        <translation>L’unité des angles pour lesquels le fichier n’en donne pas</translation>
    </message>
    <message>
        <source>What the file reads where the model&apos;s angle is 0</source>
        <translation>Ce qu’indique le fichier quand l’angle du modèle vaut 0</translation>
    </message>
    <message>
        <source>Which way the file&apos;s angles grow, compared with the model&apos;s</source>
        <translation>Le sens dans lequel croissent les angles du fichier, par rapport au modèle</translation>
    </message>
    <message>
        <source>Whether each arm&apos;s angle is from the arm before it</source>
        <translation>Si l’angle de chaque bras est compté à partir du bras précédent</translation>
    </message>
    <message>
        <source>Whether angles jump back after a full turn</source>
        <translation>Si les angles sont ramenés en arrière après un tour complet</translation>
    </message>
    <message>
        <source>How many of the file&apos;s units of length, such as pixels, make a metre</source>
        <translation>Combien d’unités de longueur du fichier, des pixels par exemple, font un mètre</translation>
    </message>
    <message>
        <source>Where the pivot or the model&apos;s origin is among the file&apos;s positions</source>
        <translation>Où se trouve le pivot, ou l’origine du modèle, dans le repère du fichier</translation>
    </message>
    <message>
        <source>Which way the file&apos;s y grows</source>
        <translation>Le sens dans lequel croît le y du fichier</translation>
    </message>
    <message>
        <source>What markers on arms are taken as</source>
        <translation>Comment interpréter les marqueurs placés sur les bras</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (par défaut&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>there is no flag %1</source>
        <translation>l’option %1 n’existe pas</translation>
    </message>
    <message>
        <source>%1. Did you mean %2?</source>
        <translation>%1. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1. Expected one of: %2</source>
        <translation>%1. Choix possibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 needs --set in front of it</source>
        <translation>%1 doit être précédé de --set</translation>
    </message>
    <message>
        <source>%1 is one argument too many. A verb comes first, and a value with a space in it needs quotes</source>
        <translation>l’argument %1 est de trop. La commande vient en premier, et une valeur qui contient une espace se met entre guillemets</translation>
    </message>
    <message>
        <source>%1 needs a SOURCE: a system or a preset from &quot;chaoslab list&quot;, or a file</source>
        <translation>%1 demande une SOURCE&#xa0;: un système ou un exemple de «&#xa0;chaoslab list&#xa0;», ou un fichier</translation>
    </message>
    <message>
        <source>%1 needs DATA as its last argument: a file with a measured table</source>
        <translation>%1 demande DATA en dernier argument&#xa0;: un fichier contenant un tableau de mesures</translation>
    </message>
    <message>
        <source>--%1 needs at least one name</source>
        <translation>--%1 demande au moins un nom</translation>
    </message>
    <message>
        <source>there is no choice %1</source>
        <translation>le choix %1 n’existe pas</translation>
    </message>
    <message>
        <source>there is no verb %1</source>
        <translation>la commande %1 n’existe pas</translation>
    </message>
    <message>
        <source>A picture&apos;s colours: %1</source>
        <translation>Les couleurs d’une image&#xa0;: %1</translation>
    </message>
    <message>
        <source>a study is written as .csv, .png, .svg or .pdf, not as %1</source>
        <translation>une étude s’écrit en .csv, .png, .svg ou .pdf, pas en %1</translation>
    </message>
    <message>
        <source>The time to let pass first</source>
        <translation>Le temps à laisser d’abord s’écouler</translation>
    </message>
    <message>
        <source>The time to study after that</source>
        <translation>Le temps à étudier ensuite</translation>
    </message>
    <message>
        <source>%1 (default: one that suits the system)</source>
        <translation>%1 (par défaut&#xa0;: une valeur adaptée au système)</translation>
    </message>
    <message>
        <source>The study&apos;s own method (default: one that is accurate enough)</source>
        <translation>La méthode propre à l’étude (par défaut&#xa0;: une méthode assez précise)</translation>
    </message>
    <message>
        <source>The study&apos;s own fixed step</source>
        <translation>Le pas fixe propre à l’étude</translation>
    </message>
    <message>
        <source>How many to compute on (default: one for each core)</source>
        <translation>Le nombre de fils de calcul (par défaut&#xa0;: un par cœur)</translation>
    </message>
    <message>
        <source>A .csv, .png, .svg or .pdf file to write instead of the standard output</source>
        <translation>Un fichier .csv, .png, .svg ou .pdf à écrire à la place de la sortie standard</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the source&apos;s edits are left out: a study takes its starting values</source>
        <translation>les interventions de la source sont ignorées&#xa0;: une étude part de ses valeurs initiales</translation>
    </message>
    <message>
        <source>%1: this system has no ready-made one</source>
        <translation>%1&#xa0;: ce système n’en propose pas de prédéfinie</translation>
    </message>
    <message>
        <source>--%1: this system moves in steps of its own, and has no solver</source>
        <translation>--%1&#xa0;: ce système avance par pas qui lui sont propres, et n’a pas d’intégrateur</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change a value; may be repeated</source>
        <translation>Changer une valeur&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>%1 (default: the scenario&apos;s own, or 20)</source>
        <translation>%1 (par défaut&#xa0;: la durée du scénario, ou 20)</translation>
    </message>
    <message>
        <source>The unit of angles</source>
        <translation>L’unité d’angle</translation>
    </message>
    <message>
        <source>1.5,2.5 or 1,5;2,5 or tabs</source>
        <translation>1.5,2.5 ou 1,5;2,5 ou tabulations</translation>
    </message>
    <message>
        <source>The channel to study</source>
        <translation>La grandeur à étudier</translation>
    </message>
    <message>
        <source>Computes the power spectrum of a channel.</source>
        <translation>Calcule le spectre de puissance d’une grandeur.</translation>
    </message>
    <message>
        <source>Lists each peak of a channel against the one before.</source>
        <translation>Donne chaque pic d’une grandeur en fonction du précédent.</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>CLÉ</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>UNITÉ</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>VALEUR</translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation>PLAGE</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>SIGNIFICATION</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>un choix</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>GRANDEUR</translation>
    </message>
    <message>
        <source>%1 (in a table only when named)</source>
        <translation>%1 (dans un tableau, sur demande seulement)</translation>
    </message>
    <message>
        <source>CHART</source>
        <translation>GRAPHIQUE</translation>
    </message>
    <message>
        <source>CURVES</source>
        <translation>COURBES</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Interventions</translation>
    </message>
    <message>
        <source>%1, the last at t = %2</source>
        <translation>%1, la dernière à t = %2</translation>
    </message>
    <message>
        <source>Shows the keys (unit, value, range), channels and charts of a source.</source>
        <translation>Affiche les clés (unité, valeur, plage), les grandeurs et les graphiques d’une source.</translation>
    </message>
    <message>
        <source>%1 is the measured file itself. Choose another name, and keep the original</source>
        <translation>%1 est le fichier de mesures lui-même. Choisissez un autre nom, pour garder l’original</translation>
    </message>
    <message>
        <source>a fit is written as .csv, .chaoslab, .png, .svg or .pdf, not as %1</source>
        <translation>un ajustement s’écrit en .csv, .chaoslab, .png, .svg ou .pdf, pas en %1</translation>
    </message>
    <message>
        <source>fit needs --free, with the keys that it may change</source>
        <translation>fit demande --free, avec les clés qu’il peut modifier</translation>
    </message>
    <message>
        <source>the source&apos;s edits are left out: a fit takes its starting values</source>
        <translation>les interventions de la source sont ignorées&#xa0;: un ajustement part de ses valeurs initiales</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>The values to fit; starting values begin from the data</source>
        <translation>Les valeurs à ajuster&#xa0;; les valeurs initiales partent des données</translation>
    </message>
    <message>
        <source>The channels to compare (default: all that were measured)</source>
        <translation>Les grandeurs à comparer (par défaut&#xa0;: toutes celles qui ont été mesurées)</translation>
    </message>
    <message>
        <source>A .csv, .chaoslab, .png, .svg or .pdf file to write</source>
        <translation>Un fichier .csv, .chaoslab, .png, .svg ou .pdf à écrire</translation>
    </message>
    <message>
        <source>Fits values to a measurement, and gives their uncertainties.</source>
        <translation>Ajuste des valeurs sur des mesures, et donne leurs incertitudes.</translation>
    </message>
    <message>
        <source>import writes a table, so %1 should end in .csv</source>
        <translation>import écrit un tableau&#xa0;: %1 doit donc se terminer par .csv</translation>
    </message>
    <message>
        <source>--%1 needs a SOURCE in front of DATA, to say which system was measured</source>
        <translation>--%1 demande une SOURCE avant DATA, pour indiquer quel système a été mesuré</translation>
    </message>
    <message>
        <source>A .csv file to write instead of the standard output</source>
        <translation>Un fichier .csv à écrire à la place de la sortie standard</translation>
    </message>
    <message>
        <source>Writes a measured file as clean CSV in SI units; after a SOURCE, as its channels.</source>
        <translation>Réécrit des mesures en CSV propre, en unités SI&#xa0;; après une SOURCE, selon ses grandeurs.</translation>
    </message>
    <message>
        <source>Lists the systems, presets and lessons, one a line, its id first.</source>
        <translation>Énumère les systèmes, les exemples et les leçons, un par ligne, identifiant en tête.</translation>
    </message>
    <message>
        <source>Measures the Lyapunov exponents, largest first, with their uncertainties.</source>
        <translation>Mesure les exposants de Lyapunov, par ordre décroissant, avec leurs incertitudes.</translation>
    </message>
    <message>
        <source>render needs a file to write, such as -o picture.png</source>
        <translation>render demande un fichier à écrire, par exemple -o image.png</translation>
    </message>
    <message>
        <source>the window has only pixels: write it as .png, .gif or .mp4</source>
        <translation>la fenêtre n’existe qu’en pixels&#xa0;: écrivez-la en .png, .gif ou .mp4</translation>
    </message>
    <message>
        <source>Draws the scene, a chart or the window as a picture or an animation.</source>
        <translation>Dessine la scène, un graphique ou la fenêtre, en image ou en animation.</translation>
    </message>
    <message>
        <source>The time shown, or the end of an animation</source>
        <translation>L’instant montré, ou la fin d’une animation</translation>
    </message>
    <message>
        <source>scene, window, a chart&apos;s id, or channels as Y:X or Z:Y:X</source>
        <translation>scene, window, l’identifiant d’un graphique, ou des grandeurs sous la forme Y:X ou Z:Y:X</translation>
    </message>
    <message>
        <source>The start of an animation</source>
        <translation>Le début d’une animation</translation>
    </message>
    <message>
        <source>An animation&apos;s frames a second</source>
        <translation>Le nombre d’images par seconde d’une animation</translation>
    </message>
    <message>
        <source>An animation&apos;s speed; 1 is true speed</source>
        <translation>La vitesse d’une animation&#xa0;; 1 est la vitesse réelle</translation>
    </message>
    <message>
        <source>run writes a table, so %1 should end in .csv. For pictures and animations use &quot;chaoslab render&quot;</source>
        <translation>run écrit un tableau&#xa0;: %1 doit donc se terminer par .csv. Pour les images et les animations, utilisez «&#xa0;chaoslab render&#xa0;»</translation>
    </message>
    <message>
        <source>Runs a source and writes its trajectory as a CSV table.</source>
        <translation>Simule une source et écrit sa trajectoire dans un tableau CSV.</translation>
    </message>
    <message>
        <source>The time of the last row</source>
        <translation>L’instant de la dernière ligne</translation>
    </message>
    <message>
        <source>The time of the first row</source>
        <translation>L’instant de la première ligne</translation>
    </message>
    <message>
        <source>X and Y are values of the first two --columns, so name two</source>
        <translation>X et Y sont des valeurs des deux premières --columns&#xa0;: nommez-en donc deux</translation>
    </message>
    <message>
        <source>--orbits and --through need --energy, which all the orbits share</source>
        <translation>--orbits et --through demandent --energy, l’énergie commune à toutes les orbites</translation>
    </message>
    <message>
        <source>Lists where orbits cross a plane: a Poincaré section.</source>
        <translation>Donne les points où des orbites traversent un plan&#xa0;: une section de Poincaré.</translation>
    </message>
    <message>
        <source>The plane; an angle&apos;s is taken modulo 2π (default: the system&apos;s ready-made section)</source>
        <translation>Le plan&#xa0;; pour un angle, modulo 2π (par défaut&#xa0;: la section prédéfinie du système)</translation>
    </message>
    <message>
        <source>Which crossings count</source>
        <translation>Les traversées à retenir</translation>
    </message>
    <message>
        <source>The channels to list; the first two are plotted</source>
        <translation>Les grandeurs à donner&#xa0;; les deux premières sont tracées</translation>
    </message>
    <message>
        <source>Follow a family of orbits at this energy instead of the source&apos;s own</source>
        <translation>Suivre une famille d’orbites de cette énergie, plutôt que l’orbite de la source</translation>
    </message>
    <message>
        <source>How many orbits the family has</source>
        <translation>Le nombre d’orbites de la famille</translation>
    </message>
    <message>
        <source>Add the orbit through this point of the plot; may be repeated</source>
        <translation>Ajouter l’orbite qui passe par ce point du tracé&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>Varies one or two keys against a measure: a curve, a bifurcation diagram or a map.</source>
        <translation>Fait varier une ou deux clés et trace une mesure&#xa0;: courbe, diagramme de bifurcation ou carte.</translation>
    </message>
    <message>
        <source>A key to vary, both ends included; twice for a map</source>
        <translation>Une clé à faire varier, bornes comprises&#xa0;; deux fois pour une carte</translation>
    </message>
    <message>
        <source>Chaos Lab, a laboratory for chaotic motion. With no verb it opens the window.</source>
        <translation>Chaos Lab, un laboratoire du mouvement chaotique. Sans commande, il ouvre la fenêtre.</translation>
    </message>
    <message>
        <source>Open on the full screen, with large type and thick lines</source>
        <translation>Ouvrir en plein écran, en gros caractères et en traits épais</translation>
    </message>
    <message>
        <source>expected Y:X or Z:Y:X, but got %1</source>
        <translation>Y:X ou Z:Y:X attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>a chart needs two channels, such as %1:t</source>
        <translation>un graphique demande deux grandeurs, par exemple %1:t</translation>
    </message>
    <message>
        <source>there is no view %1</source>
        <translation>la vue %1 n’existe pas</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>with these values the model has no %1 to compare</source>
        <translation>avec ces valeurs, le modèle n’a pas de %1 à comparer</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>%1 cannot be fitted, because it has no effect while %2 is %3</source>
        <translation>impossible d’ajuster %1, qui est sans effet tant que %2 vaut %3</translation>
    </message>
    <message>
        <source>%1 cannot be fitted. These can: %2</source>
        <translation>impossible d’ajuster %1. Valeurs ajustables&#xa0;: %2</translation>
    </message>
    <message>
        <source>a fit needs at least one value that is free to change</source>
        <translation>un ajustement demande au moins une valeur libre</translation>
    </message>
    <message>
        <source>the measurement has no values of %1</source>
        <translation>les mesures ne contiennent aucune valeur de %1</translation>
    </message>
    <message>
        <source>a fit needs at least one measured channel</source>
        <translation>un ajustement demande au moins une grandeur mesurée</translation>
    </message>
    <message>
        <source>a fit needs more measured values than free ones, but has %1 for %2</source>
        <translation>un ajustement demande plus de valeurs mesurées que de valeurs libres, mais il y en a %1 pour %2</translation>
    </message>
    <message>
        <source>The model cannot start at %1 = %2, and starts at %3 instead. Shift the data&apos;s origin, so that the whole motion lies within the scene.</source>
        <translation>Le modèle ne peut pas partir de %1 = %2, et part de %3. Déplacez l’origine des données, pour que tout le mouvement tienne dans la scène.</translation>
    </message>
    <message>
        <source>The data cannot determine %1: it has no visible effect on what was measured.</source>
        <translation>Les données ne permettent pas de déterminer %1, qui n’a aucun effet visible sur ce qui a été mesuré.</translation>
    </message>
    <message>
        <source>The data cannot determine %1 separately: multiplied by one common factor, they give the same motion. Measure one of them, and hold it fixed.</source>
        <translation>Les données ne permettent pas de déterminer séparément %1&#xa0;: multipliées par un même facteur, ces valeurs donnent le même mouvement. Mesurez-en une, et fixez-la.</translation>
    </message>
    <message>
        <source>The data cannot determine %1 separately: a change in one can be made up for by the others. Hold one of them fixed, and fit again.</source>
        <translation>Les données ne permettent pas de déterminer séparément %1&#xa0;: une variation de l’une de ces valeurs peut être compensée par les autres. Fixez-en une, et relancez l’ajustement.</translation>
    </message>
    <message>
        <source>The fit stopped %1 at its limit of %2.</source>
        <translation>L’ajustement a arrêté %1 à sa limite, %2.</translation>
    </message>
    <message>
        <source>The data cannot tell %1 from 0: its uncertainty is larger than its value.</source>
        <translation>Les données ne permettent pas de distinguer %1 de 0&#xa0;: son incertitude dépasse sa valeur.</translation>
    </message>
    <message>
        <source>The model follows the data only until t = %1 of %2; then chaos, or something that the model lacks, takes over. The values and residuals are for that part.</source>
        <translation>Le modèle ne suit les données que jusqu’à t = %1 sur %2&#xa0;; ensuite le chaos, ou un effet absent du modèle, l’emporte. Les valeurs et les résidus portent sur cette partie.</translation>
    </message>
    <message>
        <source>There are so many rows that the values rest on one in every %1.</source>
        <translation>Les lignes sont si nombreuses que les valeurs reposent sur une ligne sur %1.</translation>
    </message>
    <message>
        <source>The values were still changing when the fit ended. Fit again from them.</source>
        <translation>Les valeurs évoluaient encore à la fin de l’ajustement. Relancez-le à partir d’elles.</translation>
    </message>
    <message>
        <source>there is no dialect %1</source>
        <translation>le format %1 n’existe pas</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file</source>
        <translation>%1 est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB</source>
        <translation>%1 dépasse la limite de %2&#xa0;Mo</translation>
    </message>
    <message>
        <source>cannot write %1: it is a folder</source>
        <translation>impossible d’écrire %1&#xa0;: c’est un dossier</translation>
    </message>
    <message>
        <source>the standard output</source>
        <translation>la sortie standard</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be hidden, only locked: the scene shows starting values, counts and choices</source>
        <translation>on peut verrouiller %1, mais pas le masquer&#xa0;: la scène montre les valeurs initiales, les nombres d’objets et les choix</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>not valid JSON (remove the comma before the closing bracket)</source>
        <translation>JSON non valide (supprimez la virgule avant le crochet ou l’accolade qui ferme)</translation>
    </message>
    <message>
        <source>it has no comments; use the field &quot;notes&quot;</source>
        <translation>les commentaires n’y existent pas&#xa0;; utilisez le champ &quot;notes&quot;</translation>
    </message>
    <message>
        <source>a no-break space stands where an ordinary one should</source>
        <translation>une espace insécable se trouve à la place d’une espace ordinaire</translation>
    </message>
    <message>
        <source>quotes must be straight and double</source>
        <translation>les guillemets doivent être droits et doubles</translation>
    </message>
    <message>
        <source>not valid JSON (%1): %2</source>
        <translation>JSON non valide (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>this is not a scenario: expected a JSON object, which begins with {</source>
        <translation>ce n’est pas un scénario&#xa0;: un objet JSON, qui commence par {, est attendu</translation>
    </message>
    <message>
        <source>the file seems to be cut short (%1)</source>
        <translation>le fichier semble tronqué (%1)</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>un objet entre { } est attendu</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>une liste entre [ ] est attendue</translation>
    </message>
    <message>
        <source>there is no field %1</source>
        <translation>le champ %1 n’existe pas</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>un texte entre guillemets est attendu</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true ou false attendu</translation>
    </message>
    <message>
        <source>expected a number, or text in quotes</source>
        <translation>un nombre, ou un texte entre guillemets, est attendu</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but got %3</source>
        <translation>nombre de %1 à %2 attendu, mais %3 reçu</translation>
    </message>
    <message>
        <source>the pause must come after the start of the step, at t = %1</source>
        <translation>la pause doit venir après le début de l’étape, à t = %1</translation>
    </message>
    <message>
        <source>a lesson may have at most %1 steps</source>
        <translation>une leçon compte au plus %1 étapes</translation>
    </message>
    <message>
        <source>the angles have no unit, and are taken to be in degrees</source>
        <translation>les angles n’ont pas d’unité, et sont supposés en degrés</translation>
    </message>
    <message>
        <source>the angles jump back after a full turn, and are made continuous</source>
        <translation>les angles sautent en arrière après un tour complet, et sont rendus continus</translation>
    </message>
    <message>
        <source>expected CHANNEL=COLUMN, but got %1</source>
        <translation>CHANNEL=COLUMN attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>there is no channel %1</source>
        <translation>la grandeur %1 n’existe pas</translation>
    </message>
    <message>
        <source>Marker, to the right</source>
        <translation>Marqueur, abscisse</translation>
    </message>
    <message>
        <source>Marker, upwards</source>
        <translation>Marqueur, ordonnée</translation>
    </message>
    <message>
        <source>the column %1 cannot be both %2 and %3</source>
        <translation>la colonne %1 ne peut pas être à la fois %2 et %3</translation>
    </message>
    <message>
        <source>the column %1 is taken as %2</source>
        <translation>la colonne %1 est lue comme %2</translation>
    </message>
    <message>
        <source>line %1: %2 may be %3 or %4, and the other numbers do not tell which. Save the numbers without a mark for thousands, or with four decimals</source>
        <translation>ligne %1&#xa0;: %2 peut valoir %3 ou %4, et les autres nombres ne permettent pas de trancher. Enregistrez les nombres sans séparateur de milliers, ou avec quatre décimales</translation>
    </message>
    <message>
        <source>line %1: %2 is read as %3, not %4, as the file has another decimal mark</source>
        <translation>ligne %1&#xa0;: %2 est lu comme %3, et non %4, car le fichier utilise un autre séparateur décimal</translation>
    </message>
    <message>
        <source>line %1: expected a number in the column %2, but got %3</source>
        <translation>ligne %1&#xa0;: nombre attendu dans la colonne %2, mais %3 reçu</translation>
    </message>
    <message>
        <source>the column %1 is taken to be in %2</source>
        <translation>la colonne %1 est supposée en %2</translation>
    </message>
    <message>
        <source>line %1 names %2 columns, but the rows below it have %3. If commas are also the decimal mark, save the file with semicolons or tabs between the cells</source>
        <translation>la ligne %1 nomme %2 colonnes, mais les suivantes en ont %3. Si la virgule est aussi le séparateur décimal, enregistrez le fichier avec des points-virgules ou des tabulations entre les cellules</translation>
    </message>
    <message>
        <source>line %1 names %2 columns, but the rows below it have %3</source>
        <translation>la ligne %1 nomme %2 colonnes, mais les suivantes en ont %3</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>il ne contient rien</translation>
    </message>
    <message>
        <source>line %1 is one cell in quotes, like those after it. Split it into columns in the spreadsheet, or import the original file</source>
        <translation>la ligne %1 est une seule cellule entre guillemets, comme les suivantes. Répartissez-la en colonnes dans le tableur, ou importez le fichier d’origine</translation>
    </message>
    <message>
        <source>expected a table of numbers, but there is no row of them up to line %1</source>
        <translation>un tableau de nombres est attendu, mais il n’y a aucune ligne de nombres jusqu’à la ligne %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 columns. Each quantity should be a column, and each moment a row</source>
        <translation>il dépasse la limite de %1 colonnes. Il faut une colonne par grandeur, et une ligne par instant</translation>
    </message>
    <message>
        <source>line %1 is not read as a row of the table: %2</source>
        <translation>la ligne %1 n’est pas lue comme une ligne du tableau&#xa0;: %2</translation>
    </message>
    <message>
        <source>the column %1 is in %2, so it cannot be %3, which is in %4</source>
        <translation>la colonne %1 est en %2&#xa0;: elle ne peut donc pas être %3, qui est en %4</translation>
    </message>
    <message>
        <source>the column %1 is in %2, which is not a known unit. It is taken as %3 in %4</source>
        <translation>la colonne %1 est en %2, une unité inconnue. Elle est lue comme %3 en %4</translation>
    </message>
    <message>
        <source>no column stands for a channel. Say which of %1 is which of %2</source>
        <translation>aucune colonne ne correspond à une grandeur. Indiquez la correspondance entre %1 et %2</translation>
    </message>
    <message>
        <source>a marker stands for an angle only where both its x and its y are given</source>
        <translation>un marqueur ne donne un angle que si son x et son y sont tous deux fournis</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the table has %3 columns. With spaces between the cells, there is no telling which is missing: write NaN for it</source>
        <translation>la ligne %1 a %2 cellules, mais le tableau a %3 colonnes. Avec des espaces entre les cellules, impossible de savoir laquelle manque&#xa0;: écrivez NaN à sa place</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the table has %3 columns. If commas are also the decimal mark, save the file with semicolons or tabs between the cells</source>
        <translation>la ligne %1 a %2 cellules, mais le tableau a %3 colonnes. Si la virgule est aussi le séparateur décimal, enregistrez le fichier avec des points-virgules ou des tabulations entre les cellules</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the table has %3 columns</source>
        <translation>la ligne %1 a %2 cellules, mais le tableau a %3 colonnes</translation>
    </message>
    <message>
        <source>line %1: the rows are far shorter than the %2 columns of the table</source>
        <translation>ligne %1&#xa0;: les lignes sont bien plus courtes que les %2 colonnes du tableau</translation>
    </message>
    <message>
        <source>line %1 is short: its last columns are taken to be empty</source>
        <translation>la ligne %1 est courte&#xa0;: ses dernières colonnes sont supposées vides</translation>
    </message>
    <message>
        <source>the column %1 holds text, and is left out</source>
        <translation>la colonne %1 contient du texte, et est ignorée</translation>
    </message>
    <message>
        <source>expected a table of numbers, but from line %1 on every column is mostly text</source>
        <translation>un tableau de nombres est attendu, mais à partir de la ligne %1 chaque colonne contient surtout du texte</translation>
    </message>
    <message>
        <source>rows without a time are left out, the first at line %1</source>
        <translation>les lignes sans temps sont ignorées&#xa0;; la première est la ligne %1</translation>
    </message>
    <message>
        <source>no row has both a time and a value</source>
        <translation>aucune ligne ne contient à la fois un temps et une valeur</translation>
    </message>
    <message>
        <source>no column holds the time. Say which does, or give the frame rate</source>
        <translation>aucune colonne ne donne le temps. Indiquez laquelle, ou donnez la cadence des images</translation>
    </message>
    <message>
        <source>the column %1 cannot be the time: it is in %2</source>
        <translation>la colonne %1 ne peut pas être le temps&#xa0;: elle est en %2</translation>
    </message>
    <message>
        <source>line %1: the time is more than %2 s after the first</source>
        <translation>ligne %1&#xa0;: le temps dépasse le premier de plus de %2&#xa0;s</translation>
    </message>
    <message>
        <source>line %1 repeats a time. Of such rows, the first value is taken</source>
        <translation>la ligne %1 répète un instant. Dans ce cas, la première valeur est retenue</translation>
    </message>
    <message>
        <source>the scale must be greater than 0, but is %1</source>
        <translation>l’échelle doit être supérieure à 0, mais vaut %1</translation>
    </message>
    <message>
        <source>the positions seem to be in pixels: give the scale</source>
        <translation>les positions semblent être en pixels&#xa0;: indiquez l’échelle</translation>
    </message>
    <message>
        <source>the y axis is taken to point down, as in a picture</source>
        <translation>l’axe y est supposé orienté vers le bas, comme dans une image</translation>
    </message>
    <message>
        <source>%1 spans %2 m, and the scene has room for %3 m. If the file is in pixels, give the scale</source>
        <translation>%1 s’étend sur %2&#xa0;m, alors que la scène offre %3&#xa0;m. Si le fichier est en pixels, indiquez l’échelle</translation>
    </message>
    <message>
        <source>to bring the track into the scene, the origin is put at x = %1, y = %2</source>
        <translation>pour que la trajectoire tienne dans la scène, l’origine est placée en x = %1, y = %2</translation>
    </message>
    <message>
        <source>the marker moves on a circle about x = %1, y = %2, which is taken as the pivot</source>
        <translation>le marqueur décrit un cercle de centre x = %1, y = %2, qui est pris pour pivot</translation>
    </message>
    <message>
        <source>expected at least one time</source>
        <translation>au moins un instant est attendu</translation>
    </message>
    <message>
        <source>expected a time from 0 to %1, and later than the one before</source>
        <translation>un instant de 0 à %1, postérieur au précédent, est attendu</translation>
    </message>
    <message>
        <source>expected a value for each of the %1 times, but got %2; null marks a gap</source>
        <translation>une valeur est attendue pour chacun des %1 instants, mais il y en a %2&#xa0;; null marque une lacune</translation>
    </message>
    <message>
        <source>expected at least one channel</source>
        <translation>au moins une grandeur est attendue</translation>
    </message>
    <message>
        <source>the scenario in this picture is damaged</source>
        <translation>le scénario de cette image est endommagé</translation>
    </message>
    <message>
        <source>the scenario in this picture is larger than the limit of %1 MB</source>
        <translation>le scénario de cette image dépasse la limite de %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>another program has compressed the scenario in this picture, and it is above the limit of %1 kB for that. Open the original picture</source>
        <translation>un autre programme a compressé le scénario de cette image, qui dépasse la limite de %1&#xa0;ko prévue dans ce cas. Ouvrez l’image d’origine</translation>
    </message>
    <message>
        <source>this picture is cut short or damaged</source>
        <translation>cette image est tronquée ou endommagée</translation>
    </message>
    <message>
        <source>this is not a PNG picture</source>
        <translation>ce n’est pas une image PNG</translation>
    </message>
    <message>
        <source>expected exactly one of &quot;set&quot;, &quot;pull&quot; and &quot;release&quot;</source>
        <translation>un et un seul des champs &quot;set&quot;, &quot;pull&quot; et &quot;release&quot; est attendu</translation>
    </message>
    <message>
        <source>%1 is moved by setting its keys, not pulled</source>
        <translation>%1 ne se tire pas&#xa0;: on le déplace en réglant ses clés</translation>
    </message>
    <message>
        <source>only the state can be recorded</source>
        <translation>seul l’état peut être mémorisé</translation>
    </message>
    <message>
        <source>at most %1 runs can be compared with the main one</source>
        <translation>on peut comparer au plus %1 simulations à la principale</translation>
    </message>
    <message>
        <source>it has format %1, so it comes from a newer version of Chaos Lab; this one reads formats up to %2</source>
        <translation>il est au format %1, et vient donc d’une version plus récente de Chaos Lab&#xa0;; celle-ci lit les formats jusqu’à %2</translation>
    </message>
    <message>
        <source>this is not a scenario: the field &quot;system&quot; is missing</source>
        <translation>ce n’est pas un scénario&#xa0;: il manque le champ &quot;system&quot;</translation>
    </message>
    <message>
        <source>The scenario would be larger than the limit of %1 MB. Restarting the run clears its edits.</source>
        <translation>Le scénario dépasserait la limite de %1&#xa0;Mo. Recommencer la simulation efface ses interventions.</translation>
    </message>
    <message>
        <source>The scenario was not saved, because it could not be opened again: %1</source>
        <translation>Le scénario n’a pas été enregistré, car il ne pourrait pas être rouvert&#xa0;: %1</translation>
    </message>
    <message>
        <source>there is no system, preset or file %1</source>
        <translation>aucun système, exemple ou fichier ne s’appelle %1</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>un nombre entier est attendu</translation>
    </message>
    <message>
        <source>there may be at most %1 studies</source>
        <translation>il peut y avoir au plus %1 études</translation>
    </message>
    <message>
        <source>the table would have %1 rows, and the limit is 10^9. Choose a longer interval or a shorter duration</source>
        <translation>le tableau aurait %1 lignes, et la limite est de 10^9. Choisissez un intervalle plus long ou une durée plus courte</translation>
    </message>
    <message>
        <source>the interval between rows must be greater than 0, but is %1</source>
        <translation>l’intervalle entre deux lignes doit être supérieur à 0, mais vaut %1</translation>
    </message>
    <message>
        <source>the duration must be from 0 to %1, but is %2</source>
        <translation>la durée doit être comprise entre 0 et %1, mais vaut %2</translation>
    </message>
    <message>
        <source>the first time must be from 0 to the last, %1, but is %2</source>
        <translation>le premier instant doit être compris entre 0 et le dernier, %1, mais vaut %2</translation>
    </message>
    <message>
        <source>the interval %1 is too short to tell times near %2 apart</source>
        <translation>l’intervalle %1 est trop court pour distinguer des instants voisins de %2</translation>
    </message>
    <message>
        <source>At t = %1 this replay differed from the saved run, as it will on another build or processor. It continues from the saved state.</source>
        <translation>À t = %1, ce calcul s’est écarté de la simulation enregistrée, ce qui est normal avec une autre version ou un autre processeur. Il reprend à partir de l’état enregistré.</translation>
    </message>
    <message>
        <source>expected a colour such as #7a4ff2</source>
        <translation>une couleur telle que #7a4ff2 est attendue</translation>
    </message>
    <message>
        <source>expected two colours: for the left and for the right</source>
        <translation>deux couleurs sont attendues&#xa0;: pour la gauche et pour la droite</translation>
    </message>
    <message>
        <source>the series of one chart must be alike: all 3-D or none, all against time or none</source>
        <translation>les courbes d’un graphique doivent être de même nature&#xa0;: toutes en 3D ou aucune, toutes en fonction du temps ou aucune</translation>
    </message>
    <message>
        <source>expected from 1 to %1 series</source>
        <translation>de 1 à %1 courbes sont attendues</translation>
    </message>
    <message>
        <source>residuals can only be shown against time</source>
        <translation>les résidus ne s’affichent qu’en fonction du temps</translation>
    </message>
    <message>
        <source>there can be at most %1 charts</source>
        <translation>il peut y avoir au plus %1 graphiques</translation>
    </message>
    <message>
        <source>unknown instruction set %1</source>
        <translation>jeu d’instructions %1 inconnu</translation>
    </message>
    <message>
        <source>expected a number, such as 9.81, 1e-5 or pi/2, but got %1</source>
        <translation>nombre attendu, par exemple 9,81, 1e-5 ou pi/2, mais %1 reçu</translation>
    </message>
    <message>
        <source>expected a number without a unit, but got %1</source>
        <translation>nombre sans unité attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>expected a value in %1, but got %2</source>
        <translation>valeur en %1 attendue, mais %2 reçu</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with</source>
        <translation>%1 est trop grand ou trop petit pour les calculs</translation>
    </message>
    <message>
        <source>%1 is read as radians, more than a full turn. For degrees write %1deg</source>
        <translation>%1 est lu en radians, soit plus d’un tour. Pour des degrés, écrivez %1deg</translation>
    </message>
    <message>
        <source>the comma in %1 is read as a decimal mark, giving %2</source>
        <translation>la virgule de %1 est lue comme séparateur décimal, ce qui donne %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous: write a whole number without a comma</source>
        <translation>%1 est ambigu&#xa0;: écrivez un nombre entier sans virgule</translation>
    </message>
    <message>
        <source>expected a whole number, but got %1</source>
        <translation>nombre entier attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>taux</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>accélération</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masse</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>débit</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>traînée</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>moment d’inertie</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>moment cinétique</translation>
    </message>
    <message>
        <source>force</source>
        <translation>force</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>raideur</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>intensité</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>frottement</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>énergie</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>angle</translation>
    </message>
    <message>
        <source>angular velocity</source>
        <translation>vitesse angulaire</translation>
    </message>
    <message>
        <source>there is no key %1</source>
        <translation>la clé %1 n’existe pas</translation>
    </message>
    <message>
        <source>there is no ready-made chart %1</source>
        <translation>le graphique prédéfini %1 n’existe pas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>%1 if %2, otherwise %3</source>
        <translation>%1 si %2, sinon %3</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>expected on or off, but got %1</source>
        <translation>on ou off attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>%1 must be a finite number</source>
        <translation>%1 doit être un nombre fini</translation>
    </message>
    <message>
        <source>%1 accepts: %2</source>
        <translation>%1 accepte&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 must be at most %2, but is %3</source>
        <translation>%1 doit valoir au plus %2, mais vaut %3</translation>
    </message>
    <message>
        <source>%1 must be greater than %2, but is %3</source>
        <translation>%1 doit dépasser %2, mais vaut %3</translation>
    </message>
    <message>
        <source>%1 must be at least %2, but is %3</source>
        <translation>%1 doit valoir au moins %2, mais vaut %3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>whole numbers from %1 to %2</source>
        <translation>entiers de %1 à %2</translation>
    </message>
    <message>
        <source>above %1, up to %2</source>
        <translation>plus de %1, jusqu’à %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Work by the hand and by edits</source>
        <translation>Travail de la main et des interventions</translation>
    </message>
    <message>
        <source>Energy + heat − work</source>
        <translation>Énergie + chaleur − travail</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Erreur sur l’énergie</translation>
    </message>
    <message>
        <source>Energy ledger</source>
        <translation>Bilan d’énergie</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>Série de Taylor</translation>
    </message>
    <message>
        <source>Dormand–Prince 5</source>
        <translation>Dormand–Prince 5</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>How the equations are stepped forward in time.</source>
        <translation>La façon dont les équations sont intégrées dans le temps.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Intégrateur</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>The step of the fixed-step methods. Smaller is more accurate, and slower.</source>
        <translation>Le pas des méthodes à pas fixe. Plus il est petit, plus le calcul est précis, et lent.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>The error that an adaptive method allows itself in one step.</source>
        <translation>L’erreur qu’une méthode adaptative s’autorise à chaque pas.</translation>
    </message>
    <message>
        <source>They differ in</source>
        <translation>Valeur décalée</translation>
    </message>
    <message>
        <source>The one value that differs from each copy to the next.</source>
        <translation>La seule valeur qui diffère d’une copie à la suivante.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Number of copies</source>
        <translation>Nombre de copies</translation>
    </message>
    <message>
        <source>How many copies run together. The first is the same however many there are.</source>
        <translation>Le nombre de copies simulées ensemble. La première reste la même, quel que soit leur nombre.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>By how much each copy differs from the one before.</source>
        <translation>De combien chaque copie diffère de la précédente.</translation>
    </message>
    <message>
        <source>Fast copies</source>
        <translation>Copies rapides</translation>
    </message>
    <message>
        <source>All copies but the first move together in fixed time steps. This is faster, and as accurate as the time step allows.</source>
        <translation>Toutes les copies, sauf la première, avancent ensemble à pas fixe. C’est plus rapide, et aussi précis que le permet le pas de temps.</translation>
    </message>
    <message>
        <source>Separation of the copies</source>
        <translation>Écart entre les copies</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>%1 is locked in this handout</source>
        <translation>cet énoncé verrouille %1</translation>
    </message>
    <message>
        <source>the last copy</source>
        <translation>la dernière copie</translation>
    </message>
    <message>
        <source>copies must be at most %1 for a system with so large a state</source>
        <translation>copies doit valoir au plus %1 pour un système dont l’état est aussi grand</translation>
    </message>
    <message>
        <source>the edit at t = %1</source>
        <translation>l’intervention à t = %1</translation>
    </message>
    <message>
        <source>%1 cannot change during a run; set it under &quot;values&quot;</source>
        <translation>%1 ne peut pas changer en cours de simulation&#xa0;; réglez-le dans &quot;values&quot;</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette simulation</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>Fantôme %1</translation>
    </message>
    <message>
        <source>expected KEY=VALUE, but got %1</source>
        <translation>KEY=VALUE attendu, mais %1 reçu</translation>
    </message>
    <message>
        <source>There is not enough memory for this run. Try fewer copies.</source>
        <translation>La mémoire ne suffit pas pour cette simulation. Essayez avec moins de copies.</translation>
    </message>
    <message>
        <source>The run stopped at t = %1: events follow each other faster than time can advance. Try a smaller dt, another method or less extreme values.</source>
        <translation>La simulation s’est arrêtée à t = %1&#xa0;: les événements se succèdent trop vite pour que le temps avance. Essayez un dt plus petit, une autre méthode ou des valeurs moins extrêmes.</translation>
    </message>
    <message>
        <source>Prediction horizon %1</source>
        <translation>Horizon de prédiction&#xa0;: %1</translation>
    </message>
    <message>
        <source>The time in which a small error grows a thousandfold: ln 1000 / λ₁.</source>
        <translation>Le temps qu’il faut à une petite erreur pour être multipliée par mille&#xa0;: ln 1000 / λ₁.</translation>
    </message>
    <message>
        <source>No sign of chaos</source>
        <translation>Aucun signe de chaos</translation>
    </message>
    <message>
        <source>Lyapunov exponents</source>
        <translation>Exposants de Lyapunov</translation>
    </message>
    <message>
        <source>Exponent so far</source>
        <translation>Exposant estimé</translation>
    </message>
    <message>
        <source>The rate at which a small error grows in one direction, and its standard error.</source>
        <translation>Le taux de croissance d’une petite erreur dans une direction, et son incertitude-type.</translation>
    </message>
    <message>
        <source>By t = %1 nearby runs have become one and the same, so the exponent is minus infinity.</source>
        <translation>À t = %1, les trajectoires voisines se sont confondues&#xa0;: l’exposant vaut donc moins l’infini.</translation>
    </message>
    <message>
        <source>Sum of all %1: %2</source>
        <translation>Somme des %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The rate at which volumes of states grow. Without losses it is zero.</source>
        <translation>Le taux de croissance des volumes dans l’espace des phases. Sans pertes, il est nul.</translation>
    </message>
    <message>
        <source>Kaplan–Yorke dimension %1</source>
        <translation>Dimension de Kaplan–Yorke&#xa0;: %1</translation>
    </message>
    <message>
        <source>The dimension of the set that the motion fills. A fraction marks a strange attractor.</source>
        <translation>La dimension de l’ensemble que remplit le mouvement. Une valeur non entière signale un attracteur étrange.</translation>
    </message>
    <message>
        <source>Largest exponent only</source>
        <translation>Plus grand exposant seulement</translation>
    </message>
    <message>
        <source>This motion has impacts, edges or limits, so it is measured with two nearby runs.</source>
        <translation>Ce mouvement comporte des chocs, des seuils ou des butées&#xa0;: il est donc mesuré avec deux trajectoires voisines.</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>Temps de retournement</translation>
    </message>
    <message>
        <source>Largest Lyapunov exponent</source>
        <translation>Plus grand exposant de Lyapunov</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Inversions</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Final value</source>
        <translation>Valeur finale</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Pics</translation>
    </message>
    <message>
        <source>Once a drive period</source>
        <translation>À chaque période d’excitation</translation>
    </message>
    <message>
        <source>%1 has no arm that could flip over the top.</source>
        <translation>%1&#xa0;: aucun bras ne peut passer par-dessus son axe.</translation>
    </message>
    <message>
        <source>%1 has no one direction of turning that could reverse.</source>
        <translation>%1&#xa0;: il n’y a pas de sens de rotation unique qui puisse s’inverser.</translation>
    </message>
    <message>
        <source>%1 has no periodic drive to time a strobe by.</source>
        <translation>%1&#xa0;: il n’y a pas d’excitation périodique sur laquelle régler un stroboscope.</translation>
    </message>
    <message>
        <source>unknown measure %1</source>
        <translation>mesure %1 inconnue</translation>
    </message>
    <message>
        <source>the measure %1 takes no channel</source>
        <translation>la mesure %1 ne prend pas de grandeur</translation>
    </message>
    <message>
        <source>the measure %1 needs a channel, as in %1:%2</source>
        <translation>la mesure %1 demande une grandeur, comme dans %1:%2</translation>
    </message>
    <message>
        <source>%1, once a drive period</source>
        <translation>%1, à chaque période d’excitation</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>no period</source>
        <translation>apériodique</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sans valeur</translation>
    </message>
    <message>
        <source>the energy must be above %1, which it is at rest, and at most %2</source>
        <translation>l’énergie doit dépasser %1, sa valeur au repos, et valoir au plus %2</translation>
    </message>
    <message>
        <source>an orbit was stopped at the limit of %1 points</source>
        <translation>une orbite a été arrêtée à la limite de %1 points</translation>
    </message>
    <message>
        <source>Successive peaks</source>
        <translation>Pics successifs</translation>
    </message>
    <message>
        <source>Peak of %1</source>
        <translation>Pic de %1</translation>
    </message>
    <message>
        <source>Next peak of %1</source>
        <translation>Pic suivant de %1</translation>
    </message>
    <message>
        <source>%1 pairs of peaks</source>
        <translation>Paires de pics&#xa0;: %1</translation>
    </message>
    <message>
        <source>Where the points meet the diagonal, a peak repeats. If they are steeper than the diagonal there, that cycle is unstable.</source>
        <translation>Là où les points rencontrent la diagonale, un pic se répète. Si leur pente y est plus raide que la diagonale, ce cycle est instable.</translation>
    </message>
    <message>
        <source>Equal peaks</source>
        <translation>Pics égaux</translation>
    </message>
    <message>
        <source>a family has from 1 to %1 orbits</source>
        <translation>une famille compte de 1 à %1 orbites</translation>
    </message>
    <message>
        <source>an orbit through a point needs two columns, to say where the point is</source>
        <translation>une orbite passant par un point demande deux colonnes, pour situer ce point</translation>
    </message>
    <message>
        <source>no orbit with %1 crosses the plane at %2, %3; choose a point nearer to the others, or more energy</source>
        <translation>aucune orbite telle que %1 ne traverse le plan en %2, %3&#xa0;; choisissez un point plus proche des autres, ou plus d’énergie</translation>
    </message>
    <message>
        <source>the plane&apos;s value must lie within ±%1</source>
        <translation>la valeur du plan doit être comprise dans ±%1</translation>
    </message>
    <message>
        <source>there are more columns than channels</source>
        <translation>il y a plus de colonnes que de grandeurs</translation>
    </message>
    <message>
        <source>a family of orbits needs an energy</source>
        <translation>une famille d’orbites demande une énergie</translation>
    </message>
    <message>
        <source>jumps of %1 over the plane, as at an impact, are left out: there were %2</source>
        <translation>les sauts de %1 par-dessus le plan, comme lors d’un choc, sont ignorés&#xa0;: il y en a eu %2</translation>
    </message>
    <message>
        <source>%1 crossings</source>
        <translation>Traversées&#xa0;: %1</translation>
    </message>
    <message>
        <source>A few dots are a periodic orbit, a closed curve is a quasi-periodic one, and a scatter or a folded band is chaos.</source>
        <translation>Quelques points signalent une orbite périodique, une courbe fermée une orbite quasi périodique, et un nuage ou une bande repliée le chaos.</translation>
    </message>
    <message>
        <source>Power of %1</source>
        <translation>Puissance de %1</translation>
    </message>
    <message>
        <source>Power of %1, in (%2)²/Hz</source>
        <translation>Puissance de %1, en (%2)²/Hz</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>Pic à %1</translation>
    </message>
    <message>
        <source>A period of %1. The strongest peak is listed first.</source>
        <translation>Une période de %1. Le pic le plus intense est donné en premier.</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>Aucun mouvement</translation>
    </message>
    <message>
        <source>No sharp peak; strongest near %1</source>
        <translation>Pas de pic net&#xa0;; maximum vers %1</translation>
    </message>
    <message>
        <source>Chaos spreads its power over all frequencies. So does a motion that dies away, or a run of only a few periods.</source>
        <translation>Le chaos étale sa puissance sur toutes les fréquences. Un mouvement qui s’amortit aussi, de même qu’une simulation de quelques périodes seulement.</translation>
    </message>
    <message>
        <source>Mean rotation removed</source>
        <translation>Rotation moyenne retirée</translation>
    </message>
    <message>
        <source>This angle winds up. Its steady turning would drown all else.</source>
        <translation>Cet angle croît sans cesse. Sa rotation uniforme masquerait tout le reste.</translation>
    </message>
    <message>
        <source>the motion is too fast to be sampled for so long, and its highest frequencies may appear as lower ones; shorten the duration</source>
        <translation>le mouvement est trop rapide pour être échantillonné aussi longtemps, et ses plus hautes fréquences peuvent se replier sur de plus basses&#xa0;; réduisez la durée</translation>
    </message>
    <message>
        <source>%1 does not exist at t = %2</source>
        <translation>%1 n’existe pas à t = %2</translation>
    </message>
    <message>
        <source>the duration of a spectrum must be from %1 to the limit of %2</source>
        <translation>la durée d’un spectre doit être comprise entre %1 et la limite de %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Section de Poincaré</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Spectre de puissance</translation>
    </message>
    <message>
        <source>Return map</source>
        <translation>Application de premier retour</translation>
    </message>
    <message>
        <source>%1 jumps from tick to tick, so it never lands on a plane. Try a return map.</source>
        <translation>%1&#xa0;: l’état saute de tick en tick, et ne tombe donc jamais sur un plan. Essayez une application de premier retour.</translation>
    </message>
    <message>
        <source>%1 has no family of orbits at one energy: that takes a smooth motion with two degrees of freedom and no losses.</source>
        <translation>%1&#xa0;: pas de famille d’orbites de même énergie. Il faut pour cela un mouvement sans chocs, à deux degrés de liberté et sans pertes.</translation>
    </message>
    <message>
        <source>The duration is too short to measure an exponent.</source>
        <translation>La durée est trop courte pour mesurer un exposant.</translation>
    </message>
    <message>
        <source>the duration must be greater than 0</source>
        <translation>la durée doit être supérieure à 0</translation>
    </message>
    <message>
        <source>the transient must be at least 0</source>
        <translation>le régime transitoire doit valoir au moins 0</translation>
    </message>
    <message>
        <source>the transient and the duration together are above the limit of %1</source>
        <translation>le régime transitoire et la durée dépassent ensemble la limite de %1</translation>
    </message>
    <message>
        <source>%1 moves in ticks: it has no method and no dt</source>
        <translation>%1 avance par ticks&#xa0;: ni méthode, ni dt</translation>
    </message>
    <message>
        <source>%1 has no effect with the present %2.</source>
        <translation>%1 est sans effet avec la valeur actuelle de %2.</translation>
    </message>
    <message>
        <source>%1 of %2 cells diverged, and are empty. Try a smaller dt, another method or less extreme values.</source>
        <translation>Cases vides, car le calcul a divergé&#xa0;: %1 sur %2. Essayez un dt plus petit, une autre méthode ou des valeurs moins extrêmes.</translation>
    </message>
    <message>
        <source>%1 of %2 cells keep only their first %3 points. Try fewer cells.</source>
        <translation>Cases réduites à leurs %3 premiers points&#xa0;: %1 sur %2. Essayez avec moins de cases.</translation>
    </message>
    <message>
        <source>%1 is a choice, and only a number can be varied</source>
        <translation>%1 est un choix, et seul un nombre peut varier</translation>
    </message>
    <message>
        <source>%1 cannot be varied: each cell of a sweep is a single copy</source>
        <translation>impossible de faire varier %1&#xa0;: chaque case d’un balayage est une copie unique</translation>
    </message>
    <message>
        <source>%1 needs a count of at least 2, to include both ends</source>
        <translation>%1 demande au moins 2 valeurs, pour inclure les deux bornes</translation>
    </message>
    <message>
        <source>%1 must be a whole number in every cell: from %2 to %3, try a count of %4</source>
        <translation>%1 doit être entier dans chaque case&#xa0;: de %2 à %3, essayez %4 valeurs</translation>
    </message>
    <message>
        <source>%1 cannot be measured: each cell of a sweep is a single copy</source>
        <translation>impossible de mesurer %1&#xa0;: chaque case d’un balayage est une copie unique</translation>
    </message>
    <message>
        <source>a sweep varies one key or two, not %1</source>
        <translation>un balayage fait varier une ou deux clés, pas %1</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 varie deux fois</translation>
    </message>
    <message>
        <source>a sweep has at most 4096² = 16777216 cells, but this one has %1</source>
        <translation>un balayage compte au plus 4096² = 16777216 cases, mais celui-ci en a %1</translation>
    </message>
    <message>
        <source>Near t = %1 two nearby runs part too fast to be followed.</source>
        <translation>Vers t = %1, deux trajectoires voisines s’écartent trop vite pour être suivies.</translation>
    </message>
    <message>
        <source>the transient and the duration together are above this study&apos;s limit of %1</source>
        <translation>le régime transitoire et la durée dépassent ensemble la limite de cette étude, %1</translation>
    </message>
    <message>
        <source>a ball of radius %1 m has no room in a box %2 m wide and %3 m high: make radius smaller, width or height larger, or the obstacle none</source>
        <translation>une balle de rayon %1&#xa0;m ne tient pas dans une boîte de %2&#xa0;m de large et %3&#xa0;m de haut&#xa0;: diminuez le rayon, augmentez la largeur ou la hauteur, ou retirez l’obstacle</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>A ball on a tennis court, with an arrow for every force on it.</source>
        <translation>Une balle sur un court de tennis, avec une flèche pour chaque force qu’elle subit.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>systems/pendulum.eqs
----------
systems/spring-pendulum.eqs</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>The ball&apos;s mass. A tennis ball has 57 g.</source>
        <translation>La masse de la balle. Celle d’une balle de tennis est de 57&#xa0;g.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>The ball&apos;s radius. It decides where the ball fits, but not its drag.</source>
        <translation>Le rayon de la balle. Il détermine la place qu’elle occupe, mais pas sa traînée.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>The share of its speed towards a surface with which the ball rebounds.</source>
        <translation>La fraction de sa vitesse normale à une surface que la balle conserve en rebondissant.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>While the ball slides, friction is μ times the normal force. At rest it holds up to as much.</source>
        <translation>Quand la balle glisse, le frottement vaut μ fois la réaction normale. Au repos, il la retient jusqu’à cette valeur.</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Court</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>A net 0.914 m high at mid-court, or a disc of radius 1 m in the centre.</source>
        <translation>Un filet de 0,914&#xa0;m de haut au milieu du court, ou un disque de 1&#xa0;m de rayon au centre.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>From wall to wall.</source>
        <translation>D’un mur à l’autre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>From floor to ceiling.</source>
        <translation>Du sol au plafond.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Velocity to the right</source>
        <translation>Vitesse horizontale</translation>
    </message>
    <message>
        <source>Velocity upwards</source>
        <translation>Vitesse verticale</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Contact force to the right</source>
        <translation>Force de contact horizontale</translation>
    </message>
    <message>
        <source>Contact force upwards</source>
        <translation>Force de contact verticale</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, from the left wall.</source>
        <translation>La position initiale du centre de la balle, depuis le mur de gauche.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts, above the floor.</source>
        <translation>La position initiale du centre de la balle, au-dessus du sol.</translation>
    </message>
    <message>
        <source>The starting velocity, to the right.</source>
        <translation>La vitesse initiale, vers la droite.</translation>
    </message>
    <message>
        <source>The starting velocity, upwards.</source>
        <translation>La vitesse initiale, vers le haut.</translation>
    </message>
    <message>
        <source>Height against time</source>
        <translation>Hauteur au cours du temps</translation>
    </message>
    <message>
        <source>Velocity against time</source>
        <translation>Vitesse au cours du temps</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>Espace des phases</translation>
    </message>
    <message>
        <source>Contact force</source>
        <translation>Force de contact</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Vecteur vitesse</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Résultante</translation>
    </message>
    <message>
        <source>From the lower left corner. You can also drag it in the scene.</source>
        <translation>Depuis le coin inférieur gauche. Vous pouvez aussi le faire glisser dans la scène.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>The ball&apos;s weight, straight down.</source>
        <translation>Le poids de la balle, vertical et vers le bas.</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>Chute libre</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Resistance, always against the velocity v.</source>
        <translation>Une résistance, toujours opposée à la vitesse v.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosité</translation>
    </message>
    <message>
        <source>Resistance in proportion to the speed, as in syrup.</source>
        <translation>Une résistance proportionnelle à la vitesse, comme dans du sirop.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Resistance in proportion to the square of the speed: about 0.0011 kg/m for a tennis ball in air.</source>
        <translation>Une résistance proportionnelle au carré de la vitesse&#xa0;: environ 0,0011&#xa0;kg/m pour une balle de tennis dans l’air.</translation>
    </message>
    <message>
        <source>Anchor x</source>
        <translation>Attache x</translation>
    </message>
    <message>
        <source>Anchor y</source>
        <translation>Attache y</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>A pull along d, the vector from the ball to the anchor.</source>
        <translation>Une traction selon d, le vecteur qui va de la balle au point d’attache.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>systems/spring-pendulum.eqs</extracomment>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>The force for each metre of stretch. At 0 there is no spring.</source>
        <translation>La force par mètre d’allongement. À 0, il n’y a pas de ressort.</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>The length at which the spring neither pulls nor pushes.</source>
        <translation>La longueur pour laquelle le ressort ne tire ni ne pousse.</translation>
    </message>
    <message>
        <source>Magnet x</source>
        <translation>Aimant x</translation>
    </message>
    <message>
        <source>Magnet y</source>
        <translation>Aimant y</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>A pull along d, the vector from the ball to the magnet, with s² = |d|² + (0.2 m)².</source>
        <translation>Une attraction selon d, le vecteur qui va de la balle à l’aimant, avec s² = |d|² + (0,2&#xa0;m)².</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>About the force at 1 m. A negative one repels, and at 0 there is no magnet.</source>
        <translation>À peu près la force à 1&#xa0;m. Une valeur négative repousse, et à 0 il n’y a pas d’aimant.</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Notations</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <extracomment>systems/spring-pendulum.eqs</extracomment>
        <translation>Longueur du ressort</translation>
    </message>
    <message>
        <source>Softened distance to the magnet</source>
        <translation>Distance adoucie à l’aimant</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>The contact force C is 0 in flight. In a slide, its part along the surface is μ times the part out of it. An impact reverses the velocity towards the surface, and scales it by e.</source>
        <translation>La force de contact C vaut 0 en vol. En glissement, sa composante tangentielle vaut μ fois sa composante normale. Un choc inverse la vitesse normale à la surface, et la multiplie par e.</translation>
    </message>
    <message>
        <source>Bounce heights against restitution</source>
        <translation>Hauteur des rebonds selon la restitution</translation>
    </message>
    <message>
        <source>Largest exponent</source>
        <translation>Plus grand exposant</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>The mass of this arm with its bob.</source>
        <translation>La masse de ce bras, boule comprise.</translation>
    </message>
    <message>
        <source>Upper mass</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse sup.</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse inf.</translation>
    </message>
    <message>
        <source>The length of this arm. Shorten it in mid-swing and it speeds up, as a skater does.</source>
        <translation>La longueur de ce bras. Raccourcissez-le en pleine oscillation et il accélère, comme une patineuse.</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Bras sup.</translation>
    </message>
    <message>
        <source>Lower arm</source>
        <translation>Bras inf.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>How the mass is spread along each arm.</source>
        <translation>La répartition de la masse le long de chaque bras.</translation>
    </message>
    <message>
        <source>Point masses</source>
        <translation>Masses ponctuelles</translation>
    </message>
    <message>
        <source>Uniform rods</source>
        <translation>Tiges homogènes</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>The distance from this arm&apos;s joint to its centre of mass.</source>
        <translation>La distance entre l’axe de ce bras et son centre de masse.</translation>
    </message>
    <message>
        <source>Upper centre</source>
        <translation>Centre sup.</translation>
    </message>
    <message>
        <source>Lower centre</source>
        <translation>Centre inf.</translation>
    </message>
    <message>
        <source>This arm&apos;s moment of inertia about its own centre of mass.</source>
        <translation>Le moment d’inertie de ce bras par rapport à son propre centre de masse.</translation>
    </message>
    <message>
        <source>Upper inertia</source>
        <translation>Inertie sup.</translation>
    </message>
    <message>
        <source>Lower inertia</source>
        <translation>Inertie inf.</translation>
    </message>
    <message>
        <source>The starting angle from straight down, counter-clockwise.</source>
        <translation>L’angle initial, compté depuis la verticale descendante dans le sens trigonométrique.</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Angle sup.</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Angle inf.</translation>
    </message>
    <message>
        <source>The starting angular velocity, counter-clockwise.</source>
        <translation>La vitesse angulaire initiale, dans le sens trigonométrique.</translation>
    </message>
    <message>
        <source>Upper rate</source>
        <translation>Vitesse sup.</translation>
    </message>
    <message>
        <source>Lower rate</source>
        <translation>Vitesse inf.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Résistance de l’air</translation>
    </message>
    <message>
        <source>Slows both arms in proportion to their angular velocities.</source>
        <translation>Freine les deux bras proportionnellement à leur vitesse angulaire.</translation>
    </message>
    <message>
        <source>Viscous friction: the torque in this joint for each rad/s that it turns.</source>
        <translation>Frottement visqueux&#xa0;: le couple dans cette liaison, par rad/s de rotation.</translation>
    </message>
    <message>
        <source>Upper joint</source>
        <translation>Liaison sup.</translation>
    </message>
    <message>
        <source>Lower joint</source>
        <translation>Liaison inf.</translation>
    </message>
    <message>
        <source>Upper angular velocity</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Vitesse angulaire du haut</translation>
    </message>
    <message>
        <source>Lower angular velocity</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Vitesse angulaire du bas</translation>
    </message>
    <message>
        <source>Upper bob, to the right</source>
        <translation>Boule du haut, abscisse</translation>
    </message>
    <message>
        <source>Upper bob, upwards</source>
        <translation>Boule du haut, ordonnée</translation>
    </message>
    <message>
        <source>Lower bob, to the right</source>
        <translation>Boule du bas, abscisse</translation>
    </message>
    <message>
        <source>Lower bob, upwards</source>
        <translation>Boule du bas, ordonnée</translation>
    </message>
    <message>
        <source>Lower bob from the upper, to the right</source>
        <translation>Boule du bas, abscisse relative</translation>
    </message>
    <message>
        <source>Lower bob from the upper, upwards</source>
        <translation>Boule du bas, ordonnée relative</translation>
    </message>
    <message>
        <source>Upper angular momentum</source>
        <translation>Moment cinétique du haut</translation>
    </message>
    <message>
        <source>Lower angular momentum</source>
        <translation>Moment cinétique du bas</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>Angle au cours du temps</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Trajectoires</translation>
    </message>
    <message>
        <source>Region filled</source>
        <translation>Région parcourue</translation>
    </message>
    <message>
        <source>Upper bob in time</source>
        <translation>Boule du haut au cours du temps</translation>
    </message>
    <message>
        <source>Relative motion</source>
        <translation>Mouvement relatif</translation>
    </message>
    <message>
        <source>Upper bob</source>
        <translation>Boule du haut</translation>
    </message>
    <message>
        <source>Lower bob</source>
        <translation>Boule du bas</translation>
    </message>
    <message>
        <source>com%1 and inertia%1 cannot both be 0: the arm would have no inertia</source>
        <translation>com%1 et inertia%1 ne peuvent pas valoir 0 tous les deux&#xa0;: le bras n’aurait pas d’inertie</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Pendule double</translation>
    </message>
    <message>
        <source>One pendulum hanging from another: regular when gentle, chaotic when lifted high.</source>
        <translation>Un pendule suspendu à un autre&#xa0;: régulier aux petites amplitudes, chaotique lâché de haut.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>Angle between the arms</source>
        <translation>Angle entre les bras</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Couplage</translation>
    </message>
    <message>
        <source>Upper weight times lever</source>
        <translation>Poids du haut fois bras de levier</translation>
    </message>
    <message>
        <source>Lower weight times lever</source>
        <translation>Poids du bas fois bras de levier</translation>
    </message>
    <message>
        <source>A family of orbits at one energy needs a pendulum without losses: set damping, friction1 and friction2 to 0.</source>
        <translation>Une famille d’orbites de même énergie demande un pendule sans pertes&#xa0;: mettez damping, friction1 et friction2 à 0.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Carte des retournements</translation>
    </message>
    <message>
        <source>Exponent map</source>
        <translation>Carte de l’exposant</translation>
    </message>
    <message>
        <source>Exponent against the upper angle</source>
        <translation>Exposant selon l’angle du haut</translation>
    </message>
    <message>
        <source>Lyapunov spectrum</source>
        <translation>Spectre de Lyapunov</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitation</translation>
    </message>
    <message>
        <source>The drive&apos;s greatest force, as a multiple of the bob&apos;s weight. With the usual values the period doubles at 1.066, and chaos begins near 1.083.</source>
        <translation>La force maximale de l’excitation, en multiples du poids de la boule. Avec les valeurs habituelles, la période double à 1,066 et le chaos commence vers 1,083.</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <extracomment>systems/duffing.eqs
----------
systems/kapitza.eqs</extracomment>
        <translation>Pulsation</translation>
    </message>
    <message>
        <source>How fast the drive&apos;s phase advances: a full turn is one push each way.</source>
        <translation>La vitesse à laquelle avance la phase de l’excitation&#xa0;: un tour complet correspond à une poussée dans chaque sens.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Natural frequency</source>
        <translation>Pulsation propre</translation>
    </message>
    <message>
        <source>The angular frequency of small swings with no drive and no damping: √(g/l).</source>
        <translation>La pulsation des petites oscillations, sans excitation ni amortissement&#xa0;: √(g/l).</translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>systems/duffing.eqs
----------
systems/kapitza.eqs
----------
systems/magnetic-pendulum.eqs
----------
systems/pendulum.eqs
----------
systems/spring-pendulum.eqs</extracomment>
        <translation>Amortiss.</translation>
    </message>
    <message>
        <source>With no drive, small swings die away by a factor of e in the time 1/β.</source>
        <translation>Sans excitation, l’amplitude des petites oscillations est divisée par e en un temps 1/β.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>systems/kapitza.eqs
----------
systems/pendulum.eqs
----------
systems/spring-pendulum.eqs
----------
systems/standard-map.eqs</extracomment>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Drive phase</source>
        <translation>Phase d’excitation</translation>
    </message>
    <message>
        <source>Where the drive starts in its cycle. At 0 it pushes hardest, counter-clockwise.</source>
        <translation>Le point de son cycle où commence l’excitation. À 0, elle pousse le plus fort, dans le sens trigonométrique.</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <extracomment>systems/kapitza.eqs
----------
systems/pendulum.eqs
----------
systems/spring-pendulum.eqs</extracomment>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Driving force over weight</source>
        <translation>Force excitatrice sur poids</translation>
    </message>
    <message>
        <source>Bob, to the right</source>
        <extracomment>systems/kapitza.eqs
----------
systems/pendulum.eqs
----------
systems/spring-pendulum.eqs</extracomment>
        <translation>Boule, abscisse</translation>
    </message>
    <message>
        <source>Bob, upwards</source>
        <extracomment>systems/kapitza.eqs
----------
systems/pendulum.eqs
----------
systems/spring-pendulum.eqs</extracomment>
        <translation>Boule, ordonnée</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Driving force</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Force excitatrice</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Driven pendulum</source>
        <translation>Pendule forcé</translation>
    </message>
    <message>
        <source>A damped pendulum pushed to and fro: push harder, and its period doubles into chaos.</source>
        <translation>Un pendule amorti, poussé dans un sens puis dans l’autre&#xa0;: poussez plus fort, et sa période double jusqu’au chaos.</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Cycle %1</translation>
    </message>
    <message>
        <source>How many cycles the drive has made</source>
        <translation>Le nombre de cycles effectués par l’excitation</translation>
    </message>
    <message>
        <source>Period doubling</source>
        <translation>Doublement de période</translation>
    </message>
    <message>
        <source>Bifurcation diagram</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Diagramme de bifurcation</translation>
    </message>
    <message>
        <source>Exponent against strength</source>
        <translation>Exposant selon l’intensité</translation>
    </message>
    <message>
        <source>Stroboscopic section</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Section stroboscopique</translation>
    </message>
    <message>
        <source>The acceleration of free fall: 9.81 m/s² on Earth, 1.62 m/s² on the Moon.</source>
        <translation>L’accélération de la pesanteur&#xa0;: 9,81&#xa0;m/s² sur Terre, 1,62&#xa0;m/s² sur la Lune.</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluide</translation>
    </message>
    <message>
        <source>Prandtl number</source>
        <translation>Nombre de Prandtl</translation>
    </message>
    <message>
        <source>How quickly the flow follows the difference in temperature that drives it.</source>
        <translation>La rapidité avec laquelle l’écoulement suit la différence de température qui l’entraîne.</translation>
    </message>
    <message>
        <source>Rayleigh number</source>
        <translation>Nombre de Rayleigh</translation>
    </message>
    <message>
        <source>How strongly the fluid is heated from below. It begins to roll at 1; with the usual σ and β, steady rolling becomes unstable at 24.74.</source>
        <translation>L’intensité du chauffage du fluide par le bas. La convection démarre à 1&#xa0;; avec les σ et β habituels, les rouleaux stationnaires deviennent instables à 24,74.</translation>
    </message>
    <message>
        <source>Shape factor</source>
        <translation>Facteur de forme</translation>
    </message>
    <message>
        <source>Follows from the width of the rolls: it is how quickly z decays.</source>
        <translation>Découle de la largeur des rouleaux&#xa0;: c’est le taux de décroissance de z.</translation>
    </message>
    <message>
        <source>Rate of rolling</source>
        <translation>Rotation du rouleau</translation>
    </message>
    <message>
        <source>Sideways heat contrast</source>
        <translation>Contraste horizontal</translation>
    </message>
    <message>
        <source>Vertical distortion</source>
        <translation>Distorsion verticale</translation>
    </message>
    <message>
        <source>How fast the fluid rolls at the start, and which way.</source>
        <translation>La vitesse et le sens de rotation du fluide au départ.</translation>
    </message>
    <message>
        <source>How much warmer one side of the roll starts than the other.</source>
        <translation>De combien un côté du rouleau est plus chaud que l’autre au départ.</translation>
    </message>
    <message>
        <source>How far the temperature starts from falling evenly with height.</source>
        <translation>De combien la température s’écarte, au départ, d’une décroissance uniforme avec l’altitude.</translation>
    </message>
    <message>
        <source>x against time</source>
        <translation>x au cours du temps</translation>
    </message>
    <message>
        <source>x–z plane</source>
        <translation>Plan x–z</translation>
    </message>
    <message>
        <source>x–y plane</source>
        <translation>Plan x–y</translation>
    </message>
    <message>
        <source>y–z plane</source>
        <translation>Plan y–z</translation>
    </message>
    <message>
        <source>x, y and z</source>
        <translation>x, y et z</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Points fixes</translation>
    </message>
    <message>
        <source>Lorenz system</source>
        <translation>Système de Lorenz</translation>
    </message>
    <message>
        <source>Three equations for a fluid heated from below, and the butterfly that they draw.</source>
        <translation>Trois équations pour un fluide chauffé par le bas, et le papillon qu’elles dessinent.</translation>
    </message>
    <message>
        <source>Exponent against ρ</source>
        <translation>Exposant selon ρ</translation>
    </message>
    <message>
        <source>there is no system %1</source>
        <translation>le système %1 n’existe pas</translation>
    </message>
    <message>
        <source>Level in bucket %1</source>
        <translation>Niveau du godet %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>What a bucket under the tap gains in one tick.</source>
        <translation>Ce que gagne en un tick un godet placé sous le robinet.</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Fuite</translation>
    </message>
    <message>
        <source>What every bucket loses in one tick.</source>
        <translation>Ce que perd chaque godet en un tick.</translation>
    </message>
    <message>
        <source>Bucket capacity</source>
        <translation>Capacité d’un godet</translation>
    </message>
    <message>
        <source>The highest level that a bucket can hold.</source>
        <translation>Le niveau maximal que peut atteindre un godet.</translation>
    </message>
    <message>
        <source>Pull of the water</source>
        <translation>Effet de l’eau</translation>
    </message>
    <message>
        <source>The speed that one unit of water at the far right adds in one tick.</source>
        <translation>La vitesse qu’ajoute en un tick une unité d’eau placée tout à droite.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Vitesse maximale</translation>
    </message>
    <message>
        <source>The wheel never turns faster. Nothing else brakes it.</source>
        <translation>La roue ne tourne jamais plus vite. Rien d’autre ne la freine.</translation>
    </message>
    <message>
        <source>Tap width</source>
        <translation>Largeur du robinet</translation>
    </message>
    <message>
        <source>The arc at the top in which a bucket is filled, its ends included.</source>
        <translation>L’arc, au sommet, dans lequel un godet se remplit, bornes comprises.</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Godets</translation>
    </message>
    <message>
        <source>How many buckets hang on the wheel.</source>
        <translation>Le nombre de godets suspendus à la roue.</translation>
    </message>
    <message>
        <source>Where the first bucket starts: 0° is right, 90° down, 270° the top.</source>
        <translation>La position initiale du premier godet&#xa0;: 0° à droite, 90° en bas, 270° au sommet.</translation>
    </message>
    <message>
        <source>How far the wheel turns in the first tick, clockwise.</source>
        <translation>De combien la roue tourne au premier tick, dans le sens horaire.</translation>
    </message>
    <message>
        <source>What this bucket starts with. Unless set, it is empty.</source>
        <translation>Le contenu initial de ce godet. Par défaut, il est vide.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Centre of the water</source>
        <translation>Centre de l’eau</translation>
    </message>
    <message>
        <source>Angle and level</source>
        <translation>Angle et niveau</translation>
    </message>
    <message>
        <source>Speed against time</source>
        <translation>Vitesse au cours du temps</translation>
    </message>
    <message>
        <source>Centre of the water, to the right</source>
        <translation>Centre de l’eau, abscisse</translation>
    </message>
    <message>
        <source>Centre of the water, upwards</source>
        <translation>Centre de l’eau, ordonnée</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>The rule is applied 30 times a second.</source>
        <translation>La règle est appliquée 30 fois par seconde.</translation>
    </message>
    <message>
        <source>The wheel&apos;s speed, clockwise.</source>
        <translation>La vitesse de la roue, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Tick wheel</source>
        <translation>Roue pas à pas</translation>
    </message>
    <message>
        <source>The water wheel as the rule of a game: three lines, thirty times a second.</source>
        <translation>La roue à eau réduite à une règle de jeu vidéo&#xa0;: trois lignes, trente fois par seconde.</translation>
    </message>
    <message>
        <source>Level in bucket k</source>
        <translation>Niveau du godet k</translation>
    </message>
    <message>
        <source>Next angle of bucket k</source>
        <translation>Prochain angle du godet k</translation>
    </message>
    <message>
        <source>Inflow to bucket k</source>
        <translation>Apport au godet k</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>Un tick</translation>
    </message>
    <message>
        <source>A prime marks the value after the tick. clamp(x, a, b) keeps x between a and b.</source>
        <translation>Un prime désigne la valeur après le tick. clamp(x, a, b) maintient x entre a et b.</translation>
    </message>
    <message>
        <source>Reversals against pull</source>
        <translation>Inversions selon l’effet de l’eau</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>How far the tap is open.</source>
        <translation>L’ouverture du robinet.</translation>
    </message>
    <message>
        <source>The share of its water that a bucket loses each second.</source>
        <translation>La fraction de son eau qu’un godet perd chaque seconde.</translation>
    </message>
    <message>
        <source>What one bucket holds. More spills over.</source>
        <translation>Ce que contient un godet. Le surplus déborde.</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Robinet</translation>
    </message>
    <message>
        <source>A jet fills the bucket at the top. A spray reaches every bucket, the high ones most, and can make the wheel exactly the Lorenz system.</source>
        <translation>Un jet remplit le godet du sommet. Une pluie arrose tous les godets, surtout les plus hauts, et peut faire de la roue exactement le système de Lorenz.</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Jet width</source>
        <translation>Largeur du jet</translation>
    </message>
    <message>
        <source>The arc at the top in which a bucket catches the jet. It counts up to the spacing of the buckets.</source>
        <translation>L’arc, au sommet, dans lequel un godet reçoit le jet. Il ne compte que jusqu’à l’espacement des godets.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roue</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Frein</translation>
    </message>
    <message>
        <source>The braking torque for each rad/s that the wheel turns.</source>
        <translation>Le couple de freinage, par rad/s de rotation de la roue.</translation>
    </message>
    <message>
        <source>From the axle to the buckets.</source>
        <translation>De l’axe aux godets.</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Inertie</translation>
    </message>
    <message>
        <source>The moment of inertia of the dry wheel.</source>
        <translation>Le moment d’inertie de la roue à vide.</translation>
    </message>
    <message>
        <source>Where the first bucket starts, clockwise from the top.</source>
        <translation>La position initiale du premier godet, depuis le sommet, dans le sens horaire.</translation>
    </message>
    <message>
        <source>The starting angular velocity, clockwise.</source>
        <translation>La vitesse angulaire initiale, dans le sens horaire.</translation>
    </message>
    <message>
        <source>The water on the wheel at the start, shared evenly among the buckets.</source>
        <translation>L’eau que porte la roue au départ, répartie également entre les godets.</translation>
    </message>
    <message>
        <source>Water in bucket %1</source>
        <translation>Eau du godet %1</translation>
    </message>
    <message>
        <source>What this bucket starts with, in place of its even share.</source>
        <translation>Le contenu initial de ce godet, à la place de sa part égale.</translation>
    </message>
    <message>
        <source>Water on the wheel</source>
        <translation>Eau sur la roue</translation>
    </message>
    <message>
        <source>Centre of mass, to the right</source>
        <translation>Centre de masse, abscisse</translation>
    </message>
    <message>
        <source>Centre of mass, upwards</source>
        <translation>Centre de masse, ordonnée</translation>
    </message>
    <message>
        <source>Lorenz x</source>
        <translation>x de Lorenz</translation>
    </message>
    <message>
        <source>Lorenz y</source>
        <translation>y de Lorenz</translation>
    </message>
    <message>
        <source>Lorenz z</source>
        <translation>z de Lorenz</translation>
    </message>
    <message>
        <source>Lorenz σ</source>
        <translation>σ de Lorenz</translation>
    </message>
    <message>
        <source>Lorenz ρ</source>
        <translation>ρ de Lorenz</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Rate against time</source>
        <translation>Vitesse au cours du temps</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Lorenz attractor</source>
        <translation>Attracteur de Lorenz</translation>
    </message>
    <message>
        <source>Weight of the water</source>
        <translation>Poids de l’eau</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Roue à eau</translation>
    </message>
    <message>
        <source>Leaking buckets under a tap: a wheel that never settles on a direction.</source>
        <translation>Des godets percés sous un robinet&#xa0;: une roue qui ne se décide jamais pour un sens.</translation>
    </message>
    <message>
        <source>Water in bucket k</source>
        <translation>Eau du godet k</translation>
    </message>
    <message>
        <source>Angle of bucket k</source>
        <translation>Angle du godet k</translation>
    </message>
    <message>
        <source>As a Lorenz system</source>
        <translation>En tant que système de Lorenz</translation>
    </message>
    <message>
        <source>Exact, with β = 1, once as much leaks out as flows in and no bucket is full.</source>
        <translation>Exact, avec β = 1, dès que les fuites compensent le débit et qu’aucun godet n’est plein.</translation>
    </message>
    <message>
        <source>A wheel without a leak has no Lorenz twin.</source>
        <translation>Une roue sans fuite n’a pas d’équivalent de Lorenz.</translation>
    </message>
    <message>
        <source>The wheel is exactly the Lorenz system with these numbers and β = 1.</source>
        <translation>La roue est exactement le système de Lorenz avec ces nombres et β = 1.</translation>
    </message>
    <message>
        <source>The wheel is roughly the Lorenz system with these numbers. It is exactly so with the spray, no full bucket, and as much leaking out as flows in.</source>
        <translation>La roue est à peu près le système de Lorenz avec ces nombres. Elle l’est exactement sous la pluie, si aucun godet n’est plein et que les fuites compensent le débit.</translation>
    </message>
    <message>
        <source>Reversals: %1</source>
        <translation>Inversions&#xa0;: %1</translation>
    </message>
    <message>
        <source>How often the wheel has changed direction.</source>
        <translation>Le nombre de fois où la roue a changé de sens.</translation>
    </message>
    <message>
        <source>Reversals map</source>
        <translation>Carte des inversions</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, playing at %2.</source>
        <translation>%1, en cours à %2.</translation>
    </message>
    <message>
        <source>%1, paused at %2.</source>
        <translation>%1, en pause à %2.</translation>
    </message>
    <message>
        <source>This is the first of %1 copies.</source>
        <translation>Ceci est la première des %1 copies.</translation>
    </message>
    <message>
        <source>Other runs beside it: %1.</source>
        <translation>Autres simulations affichées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the time shown must be from %1 to %2, or empty for the whole run</source>
        <translation>la durée affichée doit être comprise entre %1 et %2, ou vide pour toute la simulation</translation>
    </message>
    <message>
        <source>time must run across for every curve or for none</source>
        <translation>le temps doit être en abscisse pour toutes les courbes ou pour aucune</translation>
    </message>
    <message>
        <source>%1 plays from %2 to %3 frames a second, not %4</source>
        <translation>%1 accepte de %2 à %3 images par seconde, pas %4</translation>
    </message>
    <message>
        <source>the speed must be from %1 to %2, but is %3</source>
        <translation>la vitesse doit être comprise entre %1 et %2, mais vaut %3</translation>
    </message>
    <message>
        <source>an animation must end after it begins, but this one goes from %1 to %2</source>
        <translation>une animation doit finir après son début, mais celle-ci va de %1 à %2</translation>
    </message>
    <message>
        <source>the animation would have %1 frames, and the limit is %2. Choose a shorter duration or fewer frames a second</source>
        <translation>l’animation aurait %1 images, et la limite est de %2. Choisissez une durée plus courte ou moins d’images par seconde</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>no column is ticked</source>
        <translation>aucune colonne n’est cochée</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>this subject has only pixels, so it needs PNG</source>
        <translation>ce sujet n’existe qu’en pixels, et demande donc le PNG</translation>
    </message>
    <message>
        <source>the ending of %1 must say what to write: .%2</source>
        <translation>l’extension de %1 doit indiquer quoi écrire&#xa0;: .%2</translation>
    </message>
    <message>
        <source>there is not enough memory to compress the GIF</source>
        <translation>la mémoire ne suffit pas pour compresser le GIF</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which is not on the PATH. Install it, or export a GIF instead</source>
        <translation>le MP4 demande le programme ffmpeg, qui n’est pas dans le PATH. Installez-le, ou exportez plutôt un GIF</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>impossible de créer un dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot read what ffmpeg wrote: %1</source>
        <translation>impossible de lire ce que ffmpeg a écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>it could not be started</source>
        <translation>il n’a pas pu être lancé</translation>
    </message>
    <message>
        <source>it stopped without a message</source>
        <translation>il s’est arrêté sans message</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>a picture has from 1 to %1 pixels a side, not %2</source>
        <translation>une image mesure de 1 à %1 pixels de côté, pas %2</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1 × %2 pixels</source>
        <translation>la mémoire ne suffit pas pour une image de %1 × %2 pixels</translation>
    </message>
    <message>
        <source>there is not enough memory to compress the picture</source>
        <translation>la mémoire ne suffit pas pour compresser l’image</translation>
    </message>
    <message>
        <source>%1, one by one</source>
        <translation>%1, un par un</translation>
    </message>
    <message>
        <source>Lesson · %1</source>
        <translation>Leçon · %1</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>My folder</source>
        <translation>Mon dossier</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>Zéro à</translation>
    </message>
    <message>
        <source>What the file reads where the model&apos;s angle is 0, as when a pendulum hangs straight down.</source>
        <translation>Ce qu’indique le fichier quand l’angle du modèle vaut 0, par exemple quand un pendule pend à la verticale.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>How many of the table&apos;s units of length, such as pixels, make one metre.</source>
        <translation>Combien d’unités de longueur du tableau, des pixels par exemple, font un mètre.</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Origine x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Origine y</translation>
    </message>
    <message>
        <source>the model cannot start from the data</source>
        <translation>le modèle ne peut pas partir des données</translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinétique</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potentielle</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>chaleur</translation>
    </message>
    <message>
        <source>work</source>
        <translation>travail</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Énergie %1</translation>
    </message>
    <message>
        <source>Kinetic %1 + potential %2 + heat %3
= starting energy %4 + work by the hand and by edits %5
The method&apos;s error so far is %6.</source>
        <translation>Cinétique %1 + potentielle %2 + chaleur %3
= énergie initiale %4 + travail de la main et des interventions %5
L’erreur de la méthode est pour l’instant de %6.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Orbites</translation>
    </message>
    <message>
        <source>Transient</source>
        <translation>Transitoire</translation>
    </message>
    <message>
        <source>the study is not complete</source>
        <translation>l’étude n’est pas terminée</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Changer de langue</translation>
    </message>
    <message>
        <source>%1 is read as a flag. For the file of that name, write %2</source>
        <translation>%1 est lu comme une option. Pour le fichier de ce nom, écrivez %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, as the names of files must be</source>
        <translation>%1 n’est pas en UTF-8, comme doivent l’être les noms de fichiers</translation>
    </message>
    <message>
        <source>%1 holds no measurement, so fit needs DATA as its last argument: a file with a measured table</source>
        <translation>%1 ne contient pas de mesures&#xa0;; fit demande donc DATA en dernier argument&#xa0;: un fichier contenant un tableau de mesures</translation>
    </message>
    <message>
        <source>--%1 needs DATA: the measurement in the source has been read already</source>
        <translation>--%1 demande DATA&#xa0;: les mesures de la source ont déjà été lues</translation>
    </message>
    <message>
        <source>an object may have at most %1 fields</source>
        <translation>un objet peut avoir au plus %1 champs</translation>
    </message>
    <message>
        <source>this list may have at most %1 items</source>
        <translation>cette liste peut avoir au plus %1 éléments</translation>
    </message>
    <message>
        <source>cannot open the window, because no display was found. The verbs need none: see &quot;chaoslab --help&quot;</source>
        <translation>impossible d’ouvrir la fenêtre&#xa0;: aucun écran n’a été trouvé. Les commandes n’en ont pas besoin&#xa0;: voir «&#xa0;chaoslab --help&#xa0;»</translation>
    </message>
    <message>
        <source>Verbs, which need no display and each have their own --help:</source>
        <translation>Commandes, qui se passent d’écran et ont chacune leur --help&#xa0;:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>DATA is a table in text, as a video tracker, a sensor or a spreadsheet writes it.
</source>
        <translation>DATA est un tableau au format texte, issu d’un logiciel de pointage, d’un capteur ou d’un tableur.
</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (no effect while %2=%3)</source>
        <translation>%1 (sans effet tant que %2=%3)</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>la colonne %1 n’existe pas</translation>
    </message>
    <message>
        <source>the text below the table is left out, from %1</source>
        <translation>le texte sous le tableau est ignoré, à partir de %1</translation>
    </message>
    <message>
        <source>line %1 is not text. Expected a table of numbers, such as a CSV file</source>
        <translation>la ligne %1 n’est pas du texte. Un tableau de nombres est attendu, par exemple un fichier CSV</translation>
    </message>
    <message>
        <source>%1 belongs under &quot;values&quot;</source>
        <translation>%1 se place dans &quot;values&quot;</translation>
    </message>
    <message>
        <source>the field %1 is not known; it is kept, and has no effect</source>
        <translation>le champ %1 est inconnu&#xa0;; il est conservé, et reste sans effet</translation>
    </message>
    <message>
        <source>Section at %1</source>
        <translation>Section en %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>Spectre de %1</translation>
    </message>
    <message>
        <source>Return map of %1</source>
        <translation>Premier retour de %1</translation>
    </message>
    <message>
        <source>a study follows one copy, so it has no %1</source>
        <translation>une étude suit une seule copie, et n’a donc pas de %1</translation>
    </message>
    <message>
        <source>%1 does not exist with these values</source>
        <translation>%1 n’existe pas avec ces valeurs</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>there is not enough memory for another thread, or no more are allowed</source>
        <translation>la mémoire est insuffisante pour un fil d’exécution de plus, ou il n’en est pas permis davantage</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This energy is too low to reach that point. Click nearer to the orbits, or raise the energy.</source>
        <translation>Cette énergie ne suffit pas pour atteindre ce point. Cliquez plus près des orbites, ou augmentez l’énergie.</translation>
    </message>
    <message>
        <source>Strobed %1</source>
        <translation>Stroboscopie de %1</translation>
    </message>
    <message>
        <source>The channels that follow t (default: all but diagnostics)</source>
        <translation>Les grandeurs qui suivent t (par défaut&#xa0;: toutes, sauf les diagnostics)</translation>
    </message>
    <message>
        <source>there are no studies</source>
        <translation>il n’y a aucune étude</translation>
    </message>
    <message>
        <source>the last one counts</source>
        <translation>c’est la dernière qui compte</translation>
    </message>
    <message>
        <source>none of the columns that are read needs it</source>
        <translation>aucune des colonnes lues n’en a besoin</translation>
    </message>
    <message>
        <source>the source&apos;s edit at t = 0 replaces it</source>
        <translation>l’intervention de la source à t = 0 la remplace</translation>
    </message>
    <message>
        <source>%1 is given more than once: %2</source>
        <translation>%1 figure plusieurs fois&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is the source itself. Choose another name, and keep the original</source>
        <translation>%1 est la source elle-même. Choisissez un autre nom, et gardez l’original</translation>
    </message>
    <message>
        <source>nothing here is measured in radians</source>
        <translation>rien ici ne se mesure en radians</translation>
    </message>
    <message>
        <source>it is for a picture, and none is written</source>
        <translation>elle concerne une image, et aucune n’est écrite</translation>
    </message>
    <message>
        <source>--study: number %1 is of another kind: %2</source>
        <translation>--study&#xa0;: le numéro %1 est d’un autre genre&#xa0;: %2</translation>
    </message>
    <message>
        <source>the source holds several studies of this kind, and the first is computed. Choose with --study among %1</source>
        <translation>la source contient plusieurs études de ce genre, et la première est calculée. Choisissez avec --study parmi %1</translation>
    </message>
    <message>
        <source>Which of the source&apos;s studies to begin from; 0 for none (default: its first of this kind)</source>
        <translation>L’étude de la source qui sert de départ&#xa0;; 0 pour aucune (par défaut&#xa0;: sa première de ce genre)</translation>
    </message>
    <message>
        <source>--%1 is given too</source>
        <translation>--%1 figure aussi</translation>
    </message>
    <message>
        <source>it is varied</source>
        <translation>le balayage la fait varier</translation>
    </message>
    <message>
        <source>it does not apply while %1=%2</source>
        <translation>elle ne s’applique pas tant que %1=%2</translation>
    </message>
    <message>
        <source>the source&apos;s method is left out: a study chooses its own, unless you add --method %1</source>
        <translation>la méthode de la source est laissée de côté&#xa0;: une étude choisit la sienne, sauf si vous ajoutez --method %1</translation>
    </message>
    <message>
        <source>one orbit is computed on one thread</source>
        <translation>une seule orbite se calcule sur un seul fil</translation>
    </message>
    <message>
        <source>it is for a table, and none is written</source>
        <translation>elle concerne un tableau, et aucun n’est écrit</translation>
    </message>
    <message>
        <source>%1 has no effect: %2</source>
        <translation>%1 est sans effet&#xa0;: %2</translation>
    </message>
    <message>
        <source>a free starting value begins from the data</source>
        <translation>une valeur de départ libre part des données</translation>
    </message>
    <message>
        <source>a fit follows one copy</source>
        <translation>un ajustement suit une seule copie</translation>
    </message>
    <message>
        <source>the source&apos;s edits stay in the file, but the fit takes its starting values</source>
        <translation>les interventions de la source restent dans le fichier, mais l’ajustement prend ses valeurs de départ</translation>
    </message>
    <message>
        <source>%1 holds the measurement %2, which this one would replace. Choose another name, and keep the original</source>
        <translation>%1 contient les mesures %2, que celles-ci remplaceraient. Choisissez un autre nom, et gardez l’original</translation>
    </message>
    <message>
        <source>the file is read in the same way without it</source>
        <translation>le fichier se lit de la même façon sans elle</translation>
    </message>
    <message>
        <source>it is for an animation, and this is a still picture</source>
        <translation>elle concerne une animation, et ceci est une image fixe</translation>
    </message>
    <message>
        <source>it is listed each time</source>
        <translation>elle est donnée chaque fois</translation>
    </message>
    <message>
        <source>the orbits that were added to the saved section are left out: they were points of another plot</source>
        <translation>les orbites ajoutées à la section enregistrée sont laissées de côté&#xa0;: c’étaient des points d’un autre tracé</translation>
    </message>
    <message>
        <source>a backslash must be doubled in JSON: for %1, write %2</source>
        <translation>en JSON, une barre oblique inverse doit être doublée&#xa0;: pour %1, écrivez %2</translation>
    </message>
    <message>
        <source>JSON takes the start of %2 for a control character. For a backslash, write %3; for that character, %1</source>
        <translation>JSON prend le début de %2 pour un caractère de contrôle. Pour une barre oblique inverse, écrivez %3&#xa0;; pour ce caractère, %1</translation>
    </message>
    <message>
        <source>expected two numbers, the lower one first</source>
        <translation>deux nombres sont attendus, le plus petit d’abord</translation>
    </message>
    <message>
        <source>this picture holds no scenario. Only a PNG that Chaos Lab exported has one, unless values were hidden, and picture editors and websites often remove it</source>
        <translation>cette image ne contient pas de scénario. Seul un PNG exporté par Chaos Lab en contient un, sauf si des valeurs étaient masquées, et les éditeurs d’images et les sites web le retirent souvent</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>il dépasse la limite de %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>the measurement has more than the %1 million numbers that a scenario can hold</source>
        <translation>les mesures dépassent les %1 millions de nombres qu’un scénario peut contenir</translation>
    </message>
    <message>
        <source>The motion is chaotic until about t = %1, then at rest. The first part has %2, and the table is of the second.</source>
        <translation>Le mouvement est chaotique jusque vers t = %1, puis au repos. La première partie a %2, et le tableau porte sur la seconde.</translation>
    </message>
    <message>
        <source>The motion is chaotic until about t = %1, then regular. The first part has %2, and the table is of the second.</source>
        <translation>Le mouvement est chaotique jusque vers t = %1, puis régulier. La première partie a %2, et le tableau porte sur la seconde.</translation>
    </message>
    <message>
        <source>In so short a time even regular motion gives such an exponent. A longer duration tells it from chaos.</source>
        <translation>En si peu de temps, même un mouvement régulier donne un tel exposant. Une durée plus longue le distingue du chaos.</translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chaotic until about t = %1, then at rest</source>
        <translation>Chaotique jusque vers t = %1, puis au repos</translation>
    </message>
    <message>
        <source>Chaotic until about t = %1, then regular</source>
        <translation>Chaotique jusque vers t = %1, puis régulier</translation>
    </message>
    <message>
        <source>This is transient chaos. The slightest change of the start changes when it ends.</source>
        <translation>C’est un chaos transitoire. Le moindre changement du départ change l’instant où il cesse.</translation>
    </message>
    <message>
        <source>While chaotic: %1</source>
        <translation>Pendant le chaos&#xa0;: %1</translation>
    </message>
    <message>
        <source>The largest exponent of the first part. The others are those of what follows it.</source>
        <translation>Le plus grand exposant de la première partie. Les autres sont ceux de ce qui la suit.</translation>
    </message>
    <message>
        <source>Largest exponent only, for errors from %1 to %2</source>
        <translation>Plus grand exposant seul, pour des erreurs de %1 à %2</translation>
    </message>
    <message>
        <source>This rule switches on whole ticks. A smaller error takes longer to meet a switch, and so grows more slowly.</source>
        <translation>Cette règle bascule sur des tics entiers. Une erreur plus petite met plus longtemps à rencontrer une bascule, et croît donc plus lentement.</translation>
    </message>
    <message>
        <source>In this time small errors grow no more than they can in regular motion.</source>
        <translation>Pendant ce temps, les petites erreurs ne croissent pas plus qu’elles ne le peuvent dans un mouvement régulier.</translation>
    </message>
    <message>
        <source>%1 never crosses the plane in this direction: it is at rest, or keeps to one side; try another value, or a longer duration</source>
        <translation>%1 ne traverse jamais le plan dans ce sens&#xa0;: la grandeur est au repos, ou reste d’un seul côté&#xa0;; essayez une autre valeur, ou une durée plus longue</translation>
    </message>
    <message>
        <source>%1 does not peak twice in this time: it is at rest, or moves one way only, or needs a longer duration</source>
        <translation>%1 n’a pas deux pics pendant ce temps&#xa0;: la grandeur est au repos, ou ne varie que dans un sens, ou demande une durée plus longue</translation>
    </message>
    <message>
        <source>Cancelled at %1%</source>
        <translation>Annulé à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Still computing, at %1%</source>
        <translation>Calcul en cours, à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Failed at %1%</source>
        <translation>Échec à %1&#xa0;%</translation>
    </message>
    <message>
        <source>a study follows one copy</source>
        <translation>une étude suit une seule copie</translation>
    </message>
    <message>
        <source>each orbit of a family has a start of its own</source>
        <translation>chaque orbite d’une famille a son propre départ</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because nothing flips in this time.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car rien ne se retourne pendant ce temps.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because nearby runs become one and the same: the exponent is minus infinity.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car les simulations voisines se confondent&#xa0;: l’exposant vaut moins l’infini.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are chaotic only for a while. They hold the exponent of the rest or the regular motion that follows.</source>
        <translation>Cases chaotiques pour un temps seulement&#xa0;: %1 sur %2. Elles contiennent l’exposant du repos ou du mouvement régulier qui suit.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have an exponent that even regular motion gives in so short a time. A longer duration tells it from chaos.</source>
        <translation>Cases dont l’exposant est celui que donne même un mouvement régulier en si peu de temps&#xa0;: %1 sur %2. Une durée plus longue le distingue du chaos.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have no period, because the channel is at rest.</source>
        <translation>Cases sans période&#xa0;: %1 sur %2, car la grandeur est au repos.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have no period, because they do not swing three times. Try a longer duration.</source>
        <translation>Cases sans période&#xa0;: %1 sur %2, faute de trois oscillations. Essayez une durée plus longue.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have no period, because the motion does not repeat: it is chaotic, quasi-periodic, dying away or not yet settled.</source>
        <translation>Cases sans période&#xa0;: %1 sur %2, car le mouvement ne se répète pas&#xa0;: il est chaotique, quasi périodique, s’amortit ou n’est pas encore établi.</translation>
    </message>
    <message>
        <source>%1 of %2 cells creep without a peak, and show their last value. A longer transient lets them settle.</source>
        <translation>Cases qui dérivent sans pic, et montrent leur dernière valeur&#xa0;: %1 sur %2. Un transitoire plus long les laisse se stabiliser.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have no peak, because the angle keeps turning one way. Try its rate.</source>
        <translation>Cases sans pic&#xa0;: %1 sur %2, car l’angle tourne toujours dans le même sens. Essayez sa vitesse.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have no point, because no drive period ends in this time. Try a longer duration.</source>
        <translation>Cases sans point&#xa0;: %1 sur %2, car aucune période d’excitation ne s’achève pendant ce temps. Essayez une durée plus longue.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because the channel does not exist with their values.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car la grandeur n’existe pas avec leurs valeurs.</translation>
    </message>
    <message>
        <source>In chaos the points are those of a typical run</source>
        <translation>Dans le chaos, les points sont ceux d’une simulation typique</translation>
    </message>
    <message>
        <source>After about t = %1 some cells show a typical motion, and not the exact one from their start. A sweep this large takes quick steps; an adaptive method stays exact for longer.</source>
        <translation>Après t = %1 environ, certaines cases montrent un mouvement typique, et non le mouvement exact issu de leur départ. Un balayage aussi grand avance à pas rapides&#xa0;; une méthode adaptative reste exacte plus longtemps.</translation>
    </message>
    <message>
        <source>After about t = %1 some cells are no longer the exact motion from their start, because the solver&apos;s errors have grown too large.</source>
        <translation>Après t = %1 environ, certaines cases ne sont plus le mouvement exact issu de leur départ, car les erreurs de l’intégrateur sont devenues trop grandes.</translation>
    </message>
    <message>
        <source>the scenario beside the table would take the place of the open lesson; choose another name</source>
        <translation>le scénario à côté du tableau prendrait la place de la leçon ouverte&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>%1 is still being written</source>
        <translation>%1 est encore en cours d’écriture</translation>
    </message>
    <message>
        <source>this ffmpeg has no good encoder for the film: it needs libx264, libopenh264 or libvpx-vp9. Install a fuller build of ffmpeg, or export a GIF instead</source>
        <translation>ce ffmpeg n’a pas de bon encodeur pour le film&#xa0;: il lui faut libx264, libopenh264 ou libvpx-vp9. Installez une version plus complète de ffmpeg, ou exportez plutôt un GIF</translation>
    </message>
    <message>
        <source>The run cannot go on: %1</source>
        <translation>La simulation ne peut pas continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. What is hatched is not a result.</source>
        <translation>%1. Ce qui est hachuré n’est pas un résultat.</translation>
    </message>
    <message>
        <source>The motion is chaotic until about t = %1, then dies away. The first part has %2, and the table is of the rest in which it ends.</source>
        <translation>Le mouvement est chaotique jusque vers t = %1, puis s’amortit. La première partie a %2, et le tableau porte sur le repos final.</translation>
    </message>
    <message>
        <source>Chaotic until about t = %1, then dying away, and at rest from about t = %2</source>
        <translation>Chaotique jusque vers t = %1, puis amorti, et au repos à partir de t = %2 environ</translation>
    </message>
    <message>
        <source>%1 is at rest in this time, so it has no power at any frequency</source>
        <translation>%1 est au repos pendant ce temps, et n’a donc de puissance à aucune fréquence</translation>
    </message>
    <message>
        <source>No oscillation in this time</source>
        <translation>Aucune oscillation pendant ce temps</translation>
    </message>
    <message>
        <source>Chaos ends in %1 of %2 cells, which show what follows it</source>
        <translation>Cases où le chaos prend fin&#xa0;: %1 sur %2. Elles montrent ce qui le suit</translation>
    </message>
    <message>
        <source>Counted from t = %1 to %2</source>
        <translation>Comptées de t = %1 à %2</translation>
    </message>
    <message>
        <source>A motion that reverses in this time may still settle later.</source>
        <translation>Un mouvement qui s’inverse pendant ce temps peut encore se stabiliser plus tard.</translation>
    </message>
    <message>
        <source>In chaos the values are those of a typical run</source>
        <translation>Dans le chaos, les valeurs sont celles d’une simulation typique</translation>
    </message>
    <message>
        <source>the cause is unknown</source>
        <translation>la cause est inconnue</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 needs %2. See &quot;chaoslab %1 --help&quot;</source>
        <translation>%1 demande %2. Voir «&#xa0;chaoslab %1 --help&#xa0;»</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>Et aussi</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>Peaks of</source>
        <translation>Pics de</translation>
    </message>
    <message>
        <source>Plane of</source>
        <translation>Plan de</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>En montant</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>En descendant</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Traversé</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>En ordonnée</translation>
    </message>
    <message>
        <source>This run&apos;s</source>
        <translation>Celle de la simulation</translation>
    </message>
    <message>
        <source>Spectrum of</source>
        <translation>Spectre de</translation>
    </message>
    <message>
        <source>expected %1, but got %2</source>
        <translation>%1 attendu, mais %2 reçu</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>SOURCE is a system or a preset (see &quot;chaoslab list&quot;), a .chaoslab file, an exported PNG,
or equations in a .eqs file or in XPPAUT&apos;s .ode file.
Values may have units and fractions: 120deg, &quot;25 cm&quot;, 2min, 8/3, pi/2.
</source>
        <translation>SOURCE est un système ou un exemple (voir «&#xa0;chaoslab list&#xa0;»), un fichier .chaoslab, un PNG exporté,
ou des équations dans un fichier .eqs ou un fichier .ode de XPPAUT.
Les valeurs acceptent unités et fractions&#xa0;: 120deg, &quot;25&#xa0;cm&quot;, 2min, 8/3, pi/2.
</translation>
    </message>
    <message>
        <source>the field %1 is not known in format 1; it is kept, and has no effect</source>
        <translation>le champ %1 est inconnu dans le format 1&#xa0;; il est conservé, mais reste sans effet</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 kB</source>
        <translation>%1 dépasse la limite de %2&#xa0;ko</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3</source>
        <translation>%1 peut désigner %2 ou %3</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Impacts. A rebound slower than 1 mm/s becomes lasting contact</source>
        <translation>Chocs. Un rebond à moins de 1&#xa0;mm/s devient un contact durable</translation>
    </message>
    <message>
        <source>The normal force, while the ball lies on one of two opposite walls</source>
        <translation>La réaction normale, tant que la balle s’appuie sur l’une de deux parois opposées</translation>
    </message>
    <message>
        <source>The equations of motion follow from the energies</source>
        <translation>Les équations du mouvement découlent des énergies</translation>
    </message>
    <message>
        <source>The arms, with angles from straight down</source>
        <translation>Les bras, dont les angles sont comptés depuis la verticale descendante</translation>
    </message>
    <message>
        <source>Their centres of mass</source>
        <translation>Leurs centres de masse</translation>
    </message>
    <message>
        <source>typed equations have room for at most %1 buckets; set fewer first</source>
        <translation>les équations saisies admettent au plus %1 godets&#xa0;; réduisez d’abord leur nombre</translation>
    </message>
    <message>
        <source>One step is one tick. Angles are in degrees: 0 is right, 90 down and 270 the top</source>
        <translation>Un pas vaut un tick. Les angles sont en degrés&#xa0;: 0 à droite, 90 en bas et 270 en haut</translation>
    </message>
    <message>
        <source>Bucket k moves on to phi(k), and catches q(k)</source>
        <translation>Le godet k avance jusqu’à phi(k), et reçoit q(k)</translation>
    </message>
    <message>
        <source>%1 is defined in a circle (%2); one of these needs a value of its own</source>
        <translation>la définition de %1 est circulaire (%2)&#xa0;; l’un de ces noms doit avoir sa propre valeur</translation>
    </message>
    <message>
        <source>Phase of the drive</source>
        <translation>Phase de l’excitation</translation>
    </message>
    <message>
        <source>The water&apos;s weight turns the wheel; the brake and the water that lands slow it</source>
        <translation>Le poids de l’eau fait tourner la roue&#xa0;; le frein et l’eau qui y tombe la ralentissent</translation>
    </message>
    <message>
        <source>Bucket k hangs at phi(k), clockwise from the top, and catches q(k)</source>
        <translation>Le godet k est suspendu en phi(k), compté depuis le haut dans le sens horaire, et reçoit q(k)</translation>
    </message>
    <message>
        <source>A bucket leaks, and spills over when it is full</source>
        <translation>Un godet fuit, et déborde quand il est plein</translation>
    </message>
    <message>
        <source>the SOURCE %1 and --equations TEXT go together. Equations can also be in a .eqs file</source>
        <translation>la SOURCE %1 et --equations TEXT vont ensemble. Les équations peuvent aussi être dans un fichier .eqs</translation>
    </message>
    <message>
        <source>with these formulas, %1 is left out</source>
        <translation>avec ces formules, il faut laisser de côté %1</translation>
    </message>
    <message>
        <source>--define %1: column %2: %3</source>
        <translation>--define %1&#xa0;: colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Add a channel from a formula; may be repeated</source>
        <translation>Ajouter une grandeur définie par une formule&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>The equations of the SOURCE custom</source>
        <translation>Les équations de la SOURCE custom</translation>
    </message>
    <message>
        <source>FORMULAS</source>
        <translation>FORMULES</translation>
    </message>
    <message>
        <source>EQUATIONS</source>
        <translation>ÉQUATIONS</translation>
    </message>
    <message>
        <source>%1 is left as it was. To keep the rows until then, write to a new file.</source>
        <translation>%1 reste inchangé. Pour garder les lignes calculées jusque-là, écrivez dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>%1 holds the rows until then.</source>
        <translation>%1 contient les lignes calculées jusque-là.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The interval between rows (default: %1, or each step of a typed map)</source>
        <translation>L’intervalle entre les lignes (par défaut&#xa0;: %1, ou chaque pas d’une application saisie)</translation>
    </message>
    <message>
        <source>the equations have more than a million operations, once their functions and derivatives are written out</source>
        <translation>les équations comptent plus d’un million d’opérations, une fois leurs fonctions et leurs dérivées développées</translation>
    </message>
    <message>
        <source>the formula is nested more than %1 levels deep; give its parts names</source>
        <translation>la formule a plus de %1 niveaux d’imbrication&#xa0;; donnez des noms à ses parties</translation>
    </message>
    <message>
        <source>a number, a name or a bracket</source>
        <translation>un nombre, un nom ou une parenthèse</translation>
    </message>
    <message>
        <source>this bracket is never closed; add a %1</source>
        <translation>cette parenthèse n’est jamais fermée&#xa0;; ajoutez %1</translation>
    </message>
    <message>
        <source>the value of %1 at another time cannot be used; for a product, write %1*(%2)</source>
        <translation>impossible d’utiliser la valeur de %1 à un autre instant&#xa0;; pour un produit, écrivez %1*(%2)</translation>
    </message>
    <message>
        <source>%1 is a function, and needs its arguments in brackets</source>
        <translation>%1 est une fonction, et demande ses arguments entre parenthèses</translation>
    </message>
    <message>
        <source>%1 takes %2 argument, but has %3</source>
        <translation>%1 prend %2 argument, mais en reçoit %3</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, but has %3</source>
        <translation>%1 prend %2 arguments, mais en reçoit %3</translation>
    </message>
    <message>
        <source>%1 takes at most %2 arguments</source>
        <translation>%1 prend au plus %2 arguments</translation>
    </message>
    <message>
        <source>this can be read in two ways: write %1 or %2</source>
        <translation>ceci peut se lire de deux façons&#xa0;: écrivez %1 ou %2</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 kB</source>
        <translation>le texte dépasse la limite de %1&#xa0;ko</translation>
    </message>
    <message>
        <source>every run has a %1 of its own; choose another name, such as %1_1</source>
        <translation>chaque simulation utilise déjà le nom %1&#xa0;; choisissez-en un autre, par exemple %1_1</translation>
    </message>
    <message>
        <source>%1 has a meaning of its own in formulas; choose another name, such as %1_1</source>
        <translation>%1 a déjà un sens dans les formules&#xa0;; choisissez un autre nom, par exemple %1_1</translation>
    </message>
    <message>
        <source>%1 is not defined; did you mean %2?</source>
        <translation>%1 n’est pas défini&#xa0;; vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not defined; give it a value on a line of its own, such as %2 = 1</source>
        <translation>%1 n’est pas défini&#xa0;; donnez-lui une valeur sur une ligne à part, par exemple %2 = 1</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>this bracket was never opened; remove it, or add a ( before it</source>
        <translation>cette parenthèse n’a jamais été ouverte&#xa0;; supprimez-la, ou ajoutez une ( avant elle</translation>
    </message>
    <message>
        <source>an operator such as + or *, or the end of the line</source>
        <translation>un opérateur tel que + ou *, ou la fin de la ligne</translation>
    </message>
    <message>
        <source>only round brackets can be used here</source>
        <translation>seules les parenthèses sont permises ici</translation>
    </message>
    <message>
        <source>%1 has no meaning in a formula; names are made of letters without accents, digits and _, and a comment begins with #</source>
        <translation>%1 n’a pas de sens dans une formule&#xa0;; les noms sont faits de lettres sans accent, de chiffres et de _, et un commentaire commence par #</translation>
    </message>
    <message>
        <source>expected %1, but the line ends</source>
        <translation>il faut ici %1, mais la ligne se termine</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>il faut ici %1, et non %2</translation>
    </message>
    <message>
        <source>expected text in quotes, or a list of lines in [ ]</source>
        <translation>un texte entre guillemets, ou une liste de lignes entre [ ], est attendu</translation>
    </message>
    <message>
        <source>equations need &quot;system&quot;: &quot;%1&quot;</source>
        <translation>les équations demandent &quot;system&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>XPPAUT miscalculates a not that follows an operator; put it in brackets, as in a&amp;(not(b))</source>
        <translation>XPPAUT calcule mal un not qui suit un opérateur&#xa0;; mettez-le entre parenthèses, comme dans a&amp;(not(b))</translation>
    </message>
    <message>
        <source>this formula is too long; give its parts names</source>
        <translation>cette formule est trop longue&#xa0;; donnez des noms à ses parties</translation>
    </message>
    <message>
        <source>XPPAUT misses an init that is followed by a tab; write a space instead</source>
        <translation>XPPAUT ne voit pas un init suivi d’une tabulation&#xa0;; remplacez-la par une espace</translation>
    </message>
    <message>
        <source>this backslash makes XPPAUT join the next line to this one; remove it</source>
        <translation>à cause de cette barre oblique inverse, XPPAUT joint la ligne suivante à celle-ci&#xa0;; supprimez la barre</translation>
    </message>
    <message>
        <source>%1 is the time, in any letter case; choose another name</source>
        <translation>%1 désigne le temps, en majuscule comme en minuscule&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>%1 is defined twice, here and on line %2; remove or rename one</source>
        <translation>%1 est défini deux fois, ici et à la ligne %2&#xa0;; supprimez ou renommez l’un des deux</translation>
    </message>
    <message>
        <source>there is no equation of motion yet; add one, such as x&apos; = -x</source>
        <translation>il n’y a pas encore d’équation du mouvement&#xa0;; ajoutez-en une, par exemple x&apos; = -x</translation>
    </message>
    <message>
        <source>noise (wiener)</source>
        <translation>du bruit (wiener)</translation>
    </message>
    <message>
        <source>a Markov process (markov)</source>
        <translation>un processus de Markov (markov)</translation>
    </message>
    <message>
        <source>a look-up table (table)</source>
        <translation>une table de valeurs (table)</translation>
    </message>
    <message>
        <source>an algebraic equation (0= and solv)</source>
        <translation>une équation algébrique (0= et solv)</translation>
    </message>
    <message>
        <source>a compiled library (export)</source>
        <translation>une bibliothèque compilée (export)</translation>
    </message>
    <message>
        <source>a file of options (options)</source>
        <translation>un fichier d’options (options)</translation>
    </message>
    <message>
        <source>a network (%1)</source>
        <translation>un réseau (%1)</translation>
    </message>
    <message>
        <source>an integral equation (%1)</source>
        <translation>une équation intégrale (%1)</translation>
    </message>
    <message>
        <source>an array ([…])</source>
        <translation>un tableau ([…])</translation>
    </message>
    <message>
        <source>indexing (%1)</source>
        <translation>une indexation (%1)</translation>
    </message>
    <message>
        <source>a delay (%1)</source>
        <translation>un retard (%1)</translation>
    </message>
    <message>
        <source>a random number (%1)</source>
        <translation>un nombre aléatoire (%1)</translation>
    </message>
    <message>
        <source>a special function (%1)</source>
        <translation>une fonction spéciale (%1)</translation>
    </message>
    <message>
        <source>this file needs %1, which Chaos Lab does not have</source>
        <translation>ce fichier demande %1, ce que Chaos Lab ne prend pas en charge</translation>
    </message>
    <message>
        <source>XPPAUT&apos;s old format (a count of equations on the first line)</source>
        <translation>l’ancien format de XPPAUT (le nombre d’équations sur la première ligne)</translation>
    </message>
    <message>
        <source>another file (#include)</source>
        <translation>un autre fichier (#include)</translation>
    </message>
    <message>
        <source>XPPAUT works out no formula here, and would take this for %1; write one plain number</source>
        <translation>XPPAUT ne calcule pas de formule ici, et lirait %1&#xa0;; écrivez un simple nombre</translation>
    </message>
    <message>
        <source>a fold with a period other than 2π (tor_per)</source>
        <translation>un repliement de période autre que 2π (tor_per)</translation>
    </message>
    <message>
        <source>XPPAUT takes this line for &quot;done&quot;, since it begins with a d and a space follows; remove the space, or put a # in front</source>
        <translation>XPPAUT prend cette ligne pour «&#xa0;done&#xa0;», car elle commence par un d et une espace vient ensuite&#xa0;; supprimez l’espace, ou mettez un # en tête</translation>
    </message>
    <message>
        <source>this line defines nothing, and is passed over, as in XPPAUT</source>
        <translation>cette ligne ne définit rien, et est ignorée, comme dans XPPAUT</translation>
    </message>
    <message>
        <source>%1 has the value that is written, which XPPAUT 6 takes for 0 because of the space</source>
        <translation>%1 a la valeur écrite, que XPPAUT 6 prend pour 0 à cause de l’espace</translation>
    </message>
    <message>
        <source>written like this, XPPAUT would start %1 at 0; write init %1=%2</source>
        <translation>avec cette écriture, XPPAUT ferait partir %1 de 0&#xa0;; écrivez init %1=%2</translation>
    </message>
    <message>
        <source>%1 is followed here, though XPPAUT misses it for the spaces on its line</source>
        <translation>l’option %1 est appliquée ici, alors que XPPAUT ne la voit pas à cause des espaces de sa ligne</translation>
    </message>
    <message>
        <source>total must be above 0, and at most %1</source>
        <translation>total doit être supérieur à 0, et valoir au plus %1</translation>
    </message>
    <message>
        <source>XPPAUT takes any method that begins with a d for discrete; write discrete, or 5dp for Dormand and Prince&apos;s</source>
        <translation>XPPAUT prend toute méthode qui commence par un d pour discrete&#xa0;; écrivez discrete, ou 5dp pour celle de Dormand et Prince</translation>
    </message>
    <message>
        <source>the equations are solved accurately here; for XPPAUT&apos;s numbers, choose the method euler and its dt</source>
        <translation>les équations sont ici résolues avec précision&#xa0;; pour retrouver les nombres de XPPAUT, choisissez la méthode euler et le même dt</translation>
    </message>
    <message>
        <source>time that runs backwards (a negative dt)</source>
        <translation>un temps qui s’écoule à rebours (un dt négatif)</translation>
    </message>
    <message>
        <source>%1 is passed over: this is one whole run, from its start</source>
        <translation>l’option %1 est ignorée&#xa0;: il s’agit d’une seule simulation entière, depuis son départ</translation>
    </message>
    <message>
        <source>XPPAUT&apos;s mod has another meaning for a negative divisor; make the divisor positive</source>
        <translation>le mod de XPPAUT a un autre sens pour un diviseur négatif&#xa0;; rendez le diviseur positif</translation>
    </message>
    <message>
        <source>because of the space beside it, XPPAUT ignores this argument and uses the file&apos;s own %1; remove the space, or rename the argument</source>
        <translation>à cause de l’espace voisine, XPPAUT ignore cet argument et utilise le %1 du fichier&#xa0;; supprimez l’espace, ou renommez l’argument</translation>
    </message>
    <message>
        <source>a ! is worked out only once, so it may use only parameters, and not %1</source>
        <translation>un&#xa0;! n’est calculé qu’une fois, et ne peut donc utiliser que des paramètres, pas %1</translation>
    </message>
    <message>
        <source>%1 is used before its definition, so XPPAUT takes its value of the step before; define it first, or make it a variable</source>
        <translation>%1 est utilisé avant sa définition, donc XPPAUT prend sa valeur du pas précédent&#xa0;; définissez-le d’abord, ou faites-en une variable</translation>
    </message>
    <message>
        <source>%1 is used before its definition; its present value is taken here, where XPPAUT takes a stale one</source>
        <translation>%1 est utilisé avant sa définition&#xa0;; c’est sa valeur actuelle qui est prise ici, alors que XPPAUT en prend une ancienne</translation>
    </message>
    <message>
        <source>%1 is not a variable of this system</source>
        <translation>%1 n’est pas une variable de ce système</translation>
    </message>
    <message>
        <source>a global needs the sign 1 or -1; with 0, XPPAUT acts only if a step happens to end exactly on the condition</source>
        <translation>un global demande le signe 1 ou -1&#xa0;; avec 0, XPPAUT n’agit que si un pas se termine par hasard exactement sur la condition</translation>
    </message>
    <message>
        <source>this calls a function that uses %1, which has just been set; pass %1 as an argument</source>
        <translation>ceci appelle une fonction qui utilise %1, dont la valeur vient d’être changée&#xa0;; passez %1 en argument</translation>
    </message>
    <message>
        <source>%1 is wrapped in charts, but keeps its whole turns in formulas and tables</source>
        <translation>%1 est ramené sur un tour dans les graphiques, mais garde ses tours complets dans les formules et les tableaux</translation>
    </message>
    <message>
        <source>t counts from 0 here; XPPAUT&apos;s t, which starts at %1, is called %2</source>
        <translation>ici, t part de 0&#xa0;; le t de XPPAUT, qui part de %1, s’appelle %2</translation>
    </message>
    <message>
        <source>A constant has + 0*t so that it gets no slider, as in XPPAUT.</source>
        <translation>Une constante porte + 0*t pour ne pas recevoir de curseur, comme dans XPPAUT.</translation>
    </message>
    <message>
        <source>From the .ode file: %1</source>
        <translation>D’après le fichier .ode&#xa0;: %1</translation>
    </message>
    <message>
        <source>once it is translated, the text is longer than the limit of %1 kB</source>
        <translation>une fois converti, le texte dépasse la limite de %1&#xa0;ko</translation>
    </message>
    <message>
        <source>too many different units have been used; restart the program</source>
        <translation>trop d’unités différentes ont été utilisées&#xa0;; redémarrez le programme</translation>
    </message>
    <message>
        <source>%1 when %2</source>
        <translation>%1 quand %2</translation>
    </message>
    <message>
        <source>Rosenbrock (stiff)</source>
        <translation>Rosenbrock (raide)</translation>
    </message>
    <message>
        <source>the chart of %1</source>
        <translation>le graphique de %1</translation>
    </message>
    <message>
        <source>the curve of %1</source>
        <translation>la courbe de %1</translation>
    </message>
    <message>
        <source>the trail of “%1”</source>
        <translation>la trace de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The equations are stiff at t = %1, so the method changes to rosenbrock wherever that is quicker. The tolerance stays the same.</source>
        <translation>Les équations sont raides à t = %1&#xa0;: la méthode passe donc à rosenbrock partout où c’est plus rapide. La tolérance reste la même.</translation>
    </message>
    <message>
        <source>Try a smaller dt (the time step), or a more accurate method.</source>
        <translation>Essayez un dt (le pas de temps) plus petit, ou une méthode plus précise.</translation>
    </message>
    <message>
        <source>Try less extreme values.</source>
        <translation>Essayez des valeurs moins extrêmes.</translation>
    </message>
    <message>
        <source>The run diverged at t = %1: no step is small enough. %2</source>
        <translation>La simulation a divergé à t = %1&#xa0;: aucun pas n’est assez petit. %2</translation>
    </message>
    <message>
        <source>The run diverged at t = %1. %2</source>
        <translation>La simulation a divergé à t = %1. %2</translation>
    </message>
    <message>
        <source>The run diverged at t = %1: %2 grows without bound. %3</source>
        <translation>La simulation a divergé à t = %1&#xa0;: %2 croît sans limite. %3</translation>
    </message>
    <message>
        <source>The run diverged at t = %1: %2 is no longer a number, as after 0/0 or the root of a negative number. %3</source>
        <translation>La simulation a divergé à t = %1&#xa0;: %2 n’est plus un nombre, comme après 0/0 ou la racine d’un nombre négatif. %3</translation>
    </message>
    <message>
        <source>The run diverged at t = %1: %2 changes so fast that no step is small enough. %3</source>
        <translation>La simulation a divergé à t = %1&#xa0;: %2 varie si vite qu’aucun pas n’est assez petit. %3</translation>
    </message>
    <message>
        <source>the formula %1</source>
        <translation>la formule %1</translation>
    </message>
    <message>
        <source>the value of %1</source>
        <translation>la valeur de %1</translation>
    </message>
    <message>
        <source>what was moved by hand during the run</source>
        <translation>ce qui a été déplacé à la main pendant la simulation</translation>
    </message>
    <message>
        <source>changes later in the run</source>
        <translation>les changements ultérieurs dans la simulation</translation>
    </message>
    <message>
        <source>the copies</source>
        <translation>les copies</translation>
    </message>
    <message>
        <source>the values of the sliders</source>
        <translation>les valeurs des curseurs</translation>
    </message>
    <message>
        <source>the ghost “%1”</source>
        <translation>le fantôme «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the study “%1”</source>
        <translation>l’étude «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the measurement of %1</source>
        <translation>les mesures de %1</translation>
    </message>
    <message>
        <source>This handout hides or locks values, so its equations cannot be changed.</source>
        <translation>Cet énoncé masque ou verrouille des valeurs&#xa0;: ses équations ne peuvent donc pas être modifiées.</translation>
    </message>
    <message>
        <source>These equations are stiff and many, so only the largest exponents are measured.</source>
        <translation>Ces équations sont raides et nombreuses&#xa0;: seuls les plus grands exposants sont donc mesurés.</translation>
    </message>
    <message>
        <source>Largest exponents only</source>
        <translation>Plus grands exposants seulement</translation>
    </message>
    <message>
        <source>To follow every direction of so many stiff equations would take too long.</source>
        <translation>Suivre toutes les directions d’un si grand nombre d’équations raides prendrait trop de temps.</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Valeurs de %1</translation>
    </message>
    <message>
        <source>%1 of %2 cells are stiff, so their method changes to rosenbrock wherever that is quicker.</source>
        <translation>Cases aux équations raides&#xa0;: %1 sur %2. Leur méthode passe donc à rosenbrock partout où c’est plus rapide.</translation>
    </message>
    <message>
        <source>The disc, and the direction out of it</source>
        <translation>Le disque, et sa normale sortante</translation>
    </message>
    <message>
        <source>typed equations cannot follow the ball past the net; set the obstacle to none first</source>
        <translation>les équations saisies ne peuvent pas suivre la balle en présence du filet&#xa0;; retirez d’abord l’obstacle (none)</translation>
    </message>
    <message>
        <source>typed equations can follow the ball round the disc only if it starts clear of it, with no gravity, spring or magnet; set the obstacle to none first</source>
        <translation>les équations saisies ne peuvent suivre la balle autour du disque que si elle part sans le toucher, et sans pesanteur, ressort ni aimant&#xa0;; retirez d’abord l’obstacle (none)</translation>
    </message>
    <message>
        <source>under Euler&apos;s method the ball has a rule of its own for coming to rest, which typed equations lack; choose another method first</source>
        <translation>avec la méthode d’Euler, la balle s’immobilise selon une règle particulière, que les équations saisies n’ont pas&#xa0;; choisissez d’abord une autre méthode</translation>
    </message>
    <message>
        <source>a formula must be on one line</source>
        <translation>une formule doit tenir sur une ligne</translation>
    </message>
    <message>
        <source>a formula begins with a new name and =, as in u = 2*%1</source>
        <translation>une formule commence par un nouveau nom et =, comme dans u = 2*%1</translation>
    </message>
    <message>
        <source>there is already a key or a channel %1; choose another name, such as %1_1</source>
        <translation>il existe déjà une clé ou une grandeur %1&#xa0;; choisissez un autre nom, par exemple %1_1</translation>
    </message>
    <message>
        <source>there is no key or channel %1</source>
        <translation>il n’existe ni clé ni grandeur %1</translation>
    </message>
    <message>
        <source>a formula is worked out for each copy alone, so it cannot use %1</source>
        <translation>une formule est calculée pour chaque copie séparément, et ne peut donc pas utiliser %1</translation>
    </message>
    <message>
        <source>%1 is a choice, and a formula can use only numbers</source>
        <translation>%1 est un choix, et une formule ne peut utiliser que des nombres</translation>
    </message>
    <message>
        <source>%1 cannot be defined by itself</source>
        <translation>%1 ne peut pas servir à sa propre définition</translation>
    </message>
    <message>
        <source>expected a unit such as [kg] or [m/s^2]; for grouping, use round brackets</source>
        <translation>une unité telle que [kg] ou [m/s^2] est attendue&#xa0;; pour regrouper, utilisez des parenthèses</translation>
    </message>
    <message>
        <source>a formula is worked out in SI, so its unit must be [%1]</source>
        <translation>une formule est calculée en unités SI&#xa0;: son unité doit donc être [%1]</translation>
    </message>
    <message>
        <source>this system moves in steps, so nothing in it has a rate</source>
        <translation>ce système avance par pas&#xa0;: rien n’y a donc de dérivée</translation>
    </message>
    <message>
        <source>the rate of %1 is not known; only state variables have one: %2</source>
        <translation>la dérivée de %1 n’est pas connue&#xa0;; seules les variables d’état en ont une&#xa0;: %2</translation>
    </message>
    <message>
        <source>a system may have at most %1 formulas</source>
        <translation>un système peut avoir au plus %1 formules</translation>
    </message>
    <message>
        <source>%1 uses a channel that does not exist with these values</source>
        <translation>%1 utilise une grandeur qui n’existe pas avec ces valeurs</translation>
    </message>
    <message>
        <source>times are given in both %1 and %2, which are not converted into each other; give them all in one</source>
        <translation>des temps sont donnés à la fois en %1 et en %2, sans conversion entre ces unités&#xa0;; donnez-les tous dans la même</translation>
    </message>
    <message>
        <source>the coordinates are the names with a start; add one, such as x(0) = 1</source>
        <translation>les coordonnées sont les noms qui ont une valeur initiale&#xa0;; ajoutez-en une, par exemple x(0) = 1</translation>
    </message>
    <message>
        <source>a system is either a map, with x(n+1), or a flow, with x&apos;; this one has both</source>
        <translation>un système est soit une application, avec x(n+1), soit un flot, avec x&apos;&#xa0;; celui-ci mêle les deux</translation>
    </message>
    <message>
        <source>a map has no events between its steps; use if(c, a, b) in its rule</source>
        <translation>une application n’a pas d’événements entre ses pas&#xa0;; utilisez if(c, a, b) dans sa règle</translation>
    </message>
    <message>
        <source>dissipation acts only through a Lagrangian; add lagrangian = …, or choose another name</source>
        <translation>dissipation n’agit qu’avec un lagrangien&#xa0;; ajoutez lagrangian = …, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>write %1 = … without arguments</source>
        <translation>écrivez %1 = … sans arguments</translation>
    </message>
    <message>
        <source>a Lagrangian brings %1 by itself; remove this line, or choose another name</source>
        <translation>un lagrangien fournit déjà %1&#xa0;; supprimez cette ligne, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>%1 is defined twice: line %2 makes it a variable. For its start, write %1(0) = …</source>
        <translation>%1 est défini deux fois&#xa0;: la ligne %2 en fait une variable. Pour sa valeur initiale, écrivez %1(0) = …</translation>
    </message>
    <message>
        <source>a system may have at most %1 state variables</source>
        <translation>un système peut avoir au plus %1 variables d’état</translation>
    </message>
    <message>
        <source>an event cannot set %1, which follows from its formula on line %2; set the variables in that</source>
        <translation>un événement ne peut pas modifier %1, qui découle de sa formule à la ligne %2&#xa0;; modifiez les variables de celle-ci</translation>
    </message>
    <message>
        <source>%1 is not a variable, so it has no start; give it an equation such as %1&apos; = …, or remove this line</source>
        <translation>%1 n’est pas une variable, et n’a donc pas de valeur initiale&#xa0;; donnez-lui une équation telle que %1&apos; = …, ou supprimez cette ligne</translation>
    </message>
    <message>
        <source>this start follows from the equation of %1; remove it, or write one of higher order, such as %1&apos;&apos; = …</source>
        <translation>cette valeur initiale découle de l’équation de %1&#xa0;; supprimez-la, ou écrivez une équation d’ordre supérieur, par exemple %1&apos;&apos; = …</translation>
    </message>
    <message>
        <source>%1 has a start, but the Lagrangian does not depend on it; use it there, or remove this line</source>
        <translation>%1 a une valeur initiale, mais le lagrangien n’en dépend pas&#xa0;; faites-y figurer ce nom, ou supprimez cette ligne</translation>
    </message>
    <message>
        <source>%1 has a start but no equation; add %1&apos; = …, or a line lagrangian = …</source>
        <translation>%1 a une valeur initiale, mais pas d’équation&#xa0;; ajoutez %1&apos; = …, ou une ligne lagrangian = …</translation>
    </message>
    <message>
        <source>Moving part</source>
        <translation>Pièce mobile</translation>
    </message>
    <message>
        <source>Bob %1</source>
        <translation>Boule %1</translation>
    </message>
    <message>
        <source>%1, to the right</source>
        <translation>%1, vers la droite</translation>
    </message>
    <message>
        <source>%1, upwards</source>
        <translation>%1, vers le haut</translation>
    </message>
    <message>
        <source>Next value of %1</source>
        <translation>Valeur suivante de %1</translation>
    </message>
    <message>
        <source>Rate of %1</source>
        <translation>Dérivée de %1</translation>
    </message>
    <message>
        <source>3 of %1 variables</source>
        <translation>3 variables sur %1</translation>
    </message>
    <message>
        <source>The scene shows the first three. A chart can show any.</source>
        <translation>La scène montre les trois premières. Un graphique peut montrer n’importe laquelle.</translation>
    </message>
    <message>
        <source>%1; a line begins like %2 = …, %2&apos; = …, %2&apos;&apos; = …, %2(0) = … or %2(n+1) = …</source>
        <translation>%1&#xa0;; une ligne commence par exemple par %2 = …, %2&apos; = …, %2&apos;&apos; = …, %2(0) = … ou %2(n+1) = …</translation>
    </message>
    <message>
        <source>a unit or a range belongs to a number or a start, such as x(0) = 1 [m] in 0..2; for grouping, use round brackets</source>
        <translation>une unité ou une plage accompagne un nombre ou une valeur initiale, comme dans x(0) = 1 [m] in 0..2&#xa0;; pour regrouper, utilisez des parenthèses</translation>
    </message>
    <message>
        <source>an event needs a comparison, as in when y &lt; 0: v = -v</source>
        <translation>un événement demande une comparaison, comme dans when y &lt; 0: v = -v</translation>
    </message>
    <message>
        <source>there is no shape %1</source>
        <translation>il n’existe pas de forme %1</translation>
    </message>
    <message>
        <source>a point such as (x, y)</source>
        <translation>un point tel que (x, y)</translation>
    </message>
    <message>
        <source>a range goes from a lower number to a higher one, in the value&apos;s own unit, as in 0..10</source>
        <translation>une plage va d’un nombre à un nombre plus grand, dans l’unité de la valeur, comme dans 0..10</translation>
    </message>
    <message>
        <source>only a plain number gets a slider, and this is a formula; remove the range</source>
        <translation>seul un simple nombre reçoit un curseur, or ceci est une formule&#xa0;; supprimez la plage</translation>
    </message>
    <message>
        <source>this can be read in two ways: write %1 [%2] for the unit, or %1*%2 for the product</source>
        <translation>ceci peut se lire de deux façons&#xa0;: écrivez %1 [%2] pour l’unité, ou %1*%2 pour le produit</translation>
    </message>
    <message>
        <source>the motion may depend on at most %1 different comparisons and other jumps</source>
        <translation>le mouvement peut dépendre d’au plus %1 comparaisons et autres discontinuités distinctes</translation>
    </message>
    <message>
        <source>The parameter %1 of the equations.</source>
        <translation>Le paramètre %1 des équations.</translation>
    </message>
    <message>
        <source>The value of %1 at the start.</source>
        <translation>La valeur de %1 au départ.</translation>
    </message>
    <message>
        <source>The value of %1 at the start. Until it is set, it follows from its formula.</source>
        <translation>La valeur de %1 au départ. Tant qu’elle n’est pas fixée, elle découle de sa formule.</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 au cours du temps</translation>
    </message>
    <message>
        <source>%1–%2 plane</source>
        <translation>Plan %1–%2</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>Espace des phases</translation>
    </message>
    <message>
        <source>no state with this energy was found</source>
        <translation>aucun état ayant cette énergie n’a été trouvé</translation>
    </message>
    <message>
        <source>A family of orbits at one energy needs an energy that stays constant, and with these values it changes.</source>
        <translation>Une famille d’orbites de même énergie demande une énergie constante, or elle varie avec ces valeurs.</translation>
    </message>
    <message>
        <source>A family of orbits at one energy needs a state of rest with the least energy, and none lies downhill from the start.</source>
        <translation>Une famille d’orbites de même énergie demande un état de repos d’énergie minimale, or il n’y en a aucun en descendant la pente depuis le départ.</translation>
    </message>
    <message>
        <source>%1 must be a number between -1e50 and 1e50</source>
        <translation>%1 doit être un nombre compris entre -1e50 et 1e50</translation>
    </message>
    <message>
        <source>this may depend only on parameters, and not on the time or on a variable</source>
        <translation>ceci ne peut dépendre que des paramètres, et non du temps ou d’une variable</translation>
    </message>
    <message>
        <source>more than %1 definitions wait for each other; write each before its use</source>
        <translation>plus de %1 définitions dépendent les unes des autres en chaîne&#xa0;; écrivez chacune avant son utilisation</translation>
    </message>
    <message>
        <source>%1(0) cannot be used here; give the start a name, as in %1_0 = 1 and %1(0) = %1_0</source>
        <translation>impossible d’utiliser %1(0) ici&#xa0;; donnez un nom à la valeur initiale, comme dans %1_0 = 1 et %1(0) = %1_0</translation>
    </message>
    <message>
        <source>nothing in a map has a rate; for the next value of x, write x(n+1)</source>
        <translation>rien n’a de dérivée dans une application&#xa0;; pour la valeur suivante de x, écrivez x(n+1)</translation>
    </message>
    <message>
        <source>a function cannot take the rate of its own argument; pass the rate as another argument</source>
        <translation>une fonction ne peut pas dériver son propre argument&#xa0;; passez la dérivée comme argument supplémentaire</translation>
    </message>
    <message>
        <source>the mass matrix is singular: %1 has no inertia of its own. Give it a kinetic energy, such as m/2*%1&apos;^2</source>
        <translation>la matrice de masse est singulière&#xa0;: %1 n’a pas d’inertie propre. Donnez-lui une énergie cinétique, par exemple m/2*%1&apos;^2</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>Lagrangien</translation>
    </message>
    <message>
        <source>Dissipation function</source>
        <translation>Fonction de dissipation</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Définitions</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>La liste se limite aux %1 premiers éléments.</translation>
    </message>
    <message>
        <source>Three dots stand for a formula that is too long to show.</source>
        <translation>Trois points remplacent une formule trop longue pour être affichée.</translation>
    </message>
    <message>
        <source>There are more equations than can be shown.</source>
        <translation>Il y a trop d’équations pour les afficher toutes.</translation>
    </message>
    <message>
        <source>The method taylor needs smooth equations, and %1 is not smooth. Use dopri5.</source>
        <translation>La méthode taylor demande des équations régulières, ce que ne permet pas %1. Utilisez dopri5.</translation>
    </message>
    <message>
        <source>the mass matrix is singular at the start: %1 has no inertia there. Look for a mass, a length or a start that is 0</source>
        <translation>la matrice de masse est singulière au départ&#xa0;: %1 n’y a pas d’inertie. Cherchez une masse, une longueur ou une valeur initiale égale à 0</translation>
    </message>
    <message>
        <source>Bifurcation diagram over %1</source>
        <translation>Diagramme de bifurcation selon %1</translation>
    </message>
    <message>
        <source>Exponent against %1</source>
        <translation>Exposant selon %1</translation>
    </message>
    <message>
        <source>Typed system</source>
        <translation>Système saisi</translation>
    </message>
    <message>
        <source>A system whose equations were typed.</source>
        <translation>Un système dont les équations ont été saisies.</translation>
    </message>
    <message>
        <source>A name with a number gets a slider:</source>
        <translation>Un nom défini par un nombre reçoit un curseur&#xa0;:</translation>
    </message>
    <message>
        <source>The start is 0 unless it is given:</source>
        <translation>La valeur initiale est 0, sauf si elle est donnée&#xa0;:</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscillateur</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masse au bout d’un ressort</translation>
    </message>
    <message>
        <source>Change anything. A prime is a rate.</source>
        <translation>Modifiez ce que vous voulez. Un prime note une dérivée.</translation>
    </message>
    <message>
        <source>Flow in three variables</source>
        <translation>Flot à trois variables</translation>
    </message>
    <message>
        <source>Rössler&apos;s attractor</source>
        <extracomment>systems/rossler.eqs</extracomment>
        <translation>Attracteur de Rössler</translation>
    </message>
    <message>
        <source>Each variable has a line for its rate:</source>
        <translation>Chaque variable a une ligne pour sa dérivée&#xa0;:</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Repliement</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Application</translation>
    </message>
    <message>
        <source>Logistic map</source>
        <extracomment>systems/logistic.eqs</extracomment>
        <translation>Application logistique</translation>
    </message>
    <message>
        <source>The next value follows from this one:</source>
        <translation>La valeur suivante découle de la valeur actuelle&#xa0;:</translation>
    </message>
    <message>
        <source>Growth rate</source>
        <extracomment>systems/logistic.eqs</extracomment>
        <translation>Taux de croissance</translation>
    </message>
    <message>
        <source>Spring pendulum</source>
        <extracomment>systems/spring-pendulum.eqs</extracomment>
        <translation>Pendule élastique</translation>
    </message>
    <message>
        <source>The motion follows from T − V:</source>
        <translation>Le mouvement découle de T − V&#xa0;:</translation>
    </message>
    <message>
        <source>The coordinates are the names with a start:</source>
        <translation>Les coordonnées sont les noms qui ont une valeur initiale&#xa0;:</translation>
    </message>
    <message>
        <source>Length at rest</source>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>%1 is hidden in this handout, so a formula cannot use it</source>
        <translation>cet énoncé masque %1&#xa0;: une formule ne peut donc pas l’utiliser</translation>
    </message>
    <message>
        <source>Rate of change of %1</source>
        <translation>Dérivée temporelle de %1</translation>
    </message>
    <message>
        <source>The run stopped at t = %1: the rates keep jumping there, so no step is small enough. Write the jump with sign or if, or smooth it.</source>
        <translation>La simulation s’est arrêtée à t = %1&#xa0;: les dérivées y sautent sans cesse, et aucun pas n’est assez petit. Écrivez le saut avec sign ou if, ou lissez-le.</translation>
    </message>
    <message>
        <source>write %1 = … in small letters</source>
        <translation>écrivez %1 = … en minuscules</translation>
    </message>
    <message>
        <source>The run stopped at t = %1: the Lagrangian jumps there, which is an impact. Describe the impact with when, or smooth the jump.</source>
        <translation>La simulation s’est arrêtée à t = %1&#xa0;: le lagrangien y fait un saut, ce qui est un choc. Décrivez le choc avec when, ou lissez le saut.</translation>
    </message>
    <message>
        <source>Spikes too brief to draw</source>
        <translation>Pics trop brefs pour le tracé</translation>
    </message>
    <message>
        <source>The motion has leaps that fall between the samples of trails and charts. They are computed, and a table with closer rows has them.</source>
        <translation>Le mouvement fait des sauts qui tombent entre les échantillons des traces et des graphiques. Ils sont calculés, et un tableau aux lignes plus rapprochées les contient.</translation>
    </message>
    <message>
        <source>FILE is a .chaoslab file or an exported PNG, whose size, colours and angles a new
picture keeps.
</source>
        <translation>FILE est un fichier .chaoslab ou un PNG exporté, dont une nouvelle image garde la
taille, les couleurs et les angles.
</translation>
    </message>
    <message>
        <source>%1 holds no study. Open one in the window and save it, or give a picture of a study</source>
        <translation>%1 ne contient aucune étude. Ouvrez-en une dans la fenêtre et enregistrez-la, ou donnez l’image d’une étude</translation>
    </message>
    <message>
        <source>the file holds several studies, and the first is computed. Choose with --number among %1</source>
        <translation>le fichier contient plusieurs études, et la première est calculée. Choisissez avec --number parmi %1</translation>
    </message>
    <message>
        <source>%1 needs a FILE: a .chaoslab file or an exported PNG</source>
        <translation>%1 demande FILE&#xa0;: un fichier .chaoslab ou un PNG exporté</translation>
    </message>
    <message>
        <source>--data needs the name of a file</source>
        <translation>--data demande un nom de fichier</translation>
    </message>
    <message>
        <source>--%1 needs --data, with the measured file</source>
        <translation>--%1 demande --data, avec le fichier de mesures</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 ne peut figurer qu’une fois</translation>
    </message>
    <message>
        <source>Write a map&apos;s table as a matrix: the first key across, the second down</source>
        <translation>Écrire le tableau d’une carte sous forme de matrice&#xa0;: la première clé à l’horizontale, la seconde à la verticale</translation>
    </message>
    <message>
        <source>The unit of angles (default: radians in a table, degrees in a picture)</source>
        <translation>L’unité des angles (par défaut&#xa0;: radians dans un tableau, degrees dans une image)</translation>
    </message>
    <message>
        <source>A measured file to study in place of the model</source>
        <translation>Un fichier de mesures à étudier à la place du modèle</translation>
    </message>
    <message>
        <source>Which of the file&apos;s studies, counting from 1 (default: 1)</source>
        <translation>Le numéro de l’étude dans le fichier, à partir de 1 (par défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>Repeats a saved study, or an exported picture of one, as the window shows it.</source>
        <translation>Refait une étude enregistrée, ou celle d’une image exportée, telle que la fenêtre la montre.</translation>
    </message>
    <message>
        <source>the file holds no such measurement. Write &quot;measurement&quot; for its own, or a place in &quot;earlier_measurements&quot;, counted from 0</source>
        <translation>le fichier ne contient pas ces mesures. Écrivez &quot;measurement&quot; pour les siennes, ou un rang dans &quot;earlier_measurements&quot;, compté à partir de 0</translation>
    </message>
    <message>
        <source>a matrix has one value in each cell, and this study has several</source>
        <translation>une matrice a une seule valeur par case, et cette étude en a plusieurs</translation>
    </message>
    <message>
        <source>only a map, which varies two keys, can be written as a matrix</source>
        <translation>seule une carte, qui fait varier deux clés, peut s’écrire sous forme de matrice</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Embedding dimension</source>
        <translation>Dimension de plongement</translation>
    </message>
    <message>
        <source>Correlation dimension</source>
        <translation>Dimension de corrélation</translation>
    </message>
    <message>
        <source>Pure noise</source>
        <translation>Bruit pur</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Correlation dimension %1 ± %2</source>
        <translation>Dimension de corrélation %1 ± %2</translation>
    </message>
    <message>
        <source>From the embedding dimensions %1 to %2. A point has the dimension 0, a cycle 1 and a torus 2. That of a strange attractor is seldom whole.</source>
        <translation>D’après les dimensions de plongement %1 à %2. Un point est de dimension 0, un cycle 1 et un tore 2. Celle d’un attracteur étrange est rarement entière.</translation>
    </message>
    <message>
        <source>Radii from %1 to %2</source>
        <translation>Rayons de %1 à %2</translation>
    </message>
    <message>
        <source>The scaling range: here the number of close pairs is most nearly a power of the radius.</source>
        <translation>La zone d’invariance d’échelle&#xa0;: c’est là que le nombre de paires proches suit le mieux une puissance du rayon.</translation>
    </message>
    <message>
        <source>a flow that moves has a dimension of at least 1, so this one rests for a time, or its rows keep step with a cycle</source>
        <translation>un flot en mouvement a une dimension d’au moins 1&#xa0;: celui-ci reste donc un temps au repos, ou ses lignes sont synchrones d’un cycle</translation>
    </message>
    <message>
        <source>the series is too short to show so high a dimension</source>
        <translation>la série est trop courte pour révéler une dimension aussi élevée</translation>
    </message>
    <message>
        <source>the series is too short for a dimension: it seldom returns near its earlier values</source>
        <translation>la série est trop courte pour donner une dimension&#xa0;: elle repasse rarement près de ses valeurs antérieures</translation>
    </message>
    <message>
        <source>so few embedding dimensions show no plateau, and only a plateau is the dimension of the motion; raise the embedding</source>
        <translation>si peu de dimensions de plongement ne montrent aucun plateau, or seul un plateau donne la dimension du mouvement&#xa0;; augmentez le plongement</translation>
    </message>
    <message>
        <source>the estimates reach no plateau, so none is the dimension of the motion: the series is too short or too noisy, or has too high a dimension</source>
        <translation>les estimations n’atteignent aucun plateau, et aucune n’est donc la dimension du mouvement&#xa0;: la série est trop courte, trop bruitée ou de dimension trop élevée</translation>
    </message>
    <message>
        <source>%1 is at rest in this time</source>
        <translation>%1 est au repos pendant ce temps</translation>
    </message>
    <message>
        <source>%1 moves otherwise at the end of this time than at its start. A dimension is that of a motion that has settled, so let a longer transient pass</source>
        <translation>%1 n’évolue pas de la même façon à la fin de ce temps qu’au début. Une dimension est celle d’un mouvement établi&#xa0;: laissez passer un transitoire plus long</translation>
    </message>
    <message>
        <source>the delay is rounded to %1, a whole number of steps</source>
        <translation>le retard est arrondi à %1, soit un nombre entier de pas</translation>
    </message>
    <message>
        <source>Delay %1</source>
        <translation>Retard %1</translation>
    </message>
    <message>
        <source>The time between the coordinates of a point. Of the %1 points, those within %2 of each other make no pair.</source>
        <translation>Le temps entre les coordonnées d’un point. Parmi les %1 points, ceux qui sont à moins de %2 l’un de l’autre ne forment pas de paire.</translation>
    </message>
    <message>
        <source>Of the angle&apos;s sine</source>
        <translation>D’après le sinus de l’angle</translation>
    </message>
    <message>
        <source>This angle winds up, and so never repeats itself.</source>
        <translation>Cet angle croît sans cesse, et ne se répète donc jamais.</translation>
    </message>
    <message>
        <source>the delays of one point add up to more than the duration; shorten the delay, or lower the embedding</source>
        <translation>la somme des retards d’un point dépasse la durée&#xa0;; réduisez le retard ou le plongement</translation>
    </message>
    <message>
        <source>Dimension from %1</source>
        <translation>Dimension d’après %1</translation>
    </message>
    <message>
        <source>Dimension from</source>
        <translation>Dimension d’après</translation>
    </message>
    <message>
        <source>The time between the coordinates of a point (default: one that suits the series)</source>
        <translation>Le temps entre les coordonnées d’un point (par défaut&#xa0;: un temps adapté à la série)</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>The highest embedding dimension; each from 1 up has a row</source>
        <translation>La plus grande dimension de plongement&#xa0;; chacune a sa ligne, à partir de 1</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Plongement</translation>
    </message>
    <message>
        <source>Estimates the correlation dimension of the motion from one channel.</source>
        <translation>Estime la dimension de corrélation du mouvement à partir d’une seule grandeur.</translation>
    </message>
    <message>
        <source>How many dimensions does the motion fill?</source>
        <translation>Combien de dimensions le mouvement occupe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>only a sweep or a section can choose its starts by their energy</source>
        <translation>seuls un balayage ou une section peuvent choisir leurs départs d’après l’énergie</translation>
    </message>
    <message>
        <source>a family has from 1 to %1 values, but this one has %2</source>
        <translation>une famille compte de 1 à %1 valeurs, mais celle-ci en a %2</translation>
    </message>
    <message>
        <source>a measurement does not depend on %1, so it has no family</source>
        <translation>des mesures ne dépendent pas de %1, et n’ont donc pas de famille</translation>
    </message>
    <message>
        <source>a family over %1 would show the same each time: %2</source>
        <translation>une famille selon %1 montrerait chaque fois la même chose&#xa0;: %2</translation>
    </message>
    <message>
        <source>the method does not use it</source>
        <translation>la méthode ne l’utilise pas</translation>
    </message>
    <message>
        <source>%1=%2 is given twice</source>
        <translation>%1=%2 figure deux fois</translation>
    </message>
    <message>
        <source>Time between changes of sign</source>
        <translation>Temps entre changements de signe</translation>
    </message>
    <message>
        <source>%1 intervals</source>
        <translation>Intervalles&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>Échantillons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Moyenne %1</translation>
    </message>
    <message>
        <source>Standard deviation %1</source>
        <translation>Écart type %1</translation>
    </message>
    <message>
        <source>%1 does not change its sign twice in this time, so there is no interval to count</source>
        <translation>%1 ne change pas deux fois de signe pendant ce temps&#xa0;: il n’y a donc aucun intervalle à compter</translation>
    </message>
    <message>
        <source>Whole turns removed</source>
        <translation>Tours complets retirés</translation>
    </message>
    <message>
        <source>Each angle is brought within half a turn of 0.</source>
        <translation>Chaque angle est ramené à un demi-tour au plus de 0.</translation>
    </message>
    <message>
        <source>the rows are unevenly spaced or some are missing, and each counts once</source>
        <translation>les lignes sont irrégulièrement espacées ou certaines manquent, et chacune compte une fois</translation>
    </message>
    <message>
        <source>changes of sign that stay within the noise of ±%1 are not counted: %2 in all</source>
        <translation>les changements de signe qui restent dans le bruit de ±%1 ne sont pas comptés&#xa0;: %2 en tout</translation>
    </message>
    <message>
        <source>Times between changes of sign of %1</source>
        <translation>Temps entre changements de signe de %1</translation>
    </message>
    <message>
        <source>Histogram of %1</source>
        <translation>Histogramme de %1</translation>
    </message>
    <message>
        <source>Histogram of</source>
        <translation>Histogramme de</translation>
    </message>
    <message>
        <source>How many bins, from the least value to the greatest (default: a number that suits the values)</source>
        <translation>Le nombre de classes, de la plus petite valeur à la plus grande (par défaut&#xa0;: un nombre adapté aux valeurs)</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Count the times between the channel&apos;s changes of sign, not its values</source>
        <translation>Compter les temps entre les changements de signe de la grandeur, et non ses valeurs</translation>
    </message>
    <message>
        <source>Times between changes of sign</source>
        <translation>Temps entre changements de signe</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Counts the values of a channel, or the times between its changes of sign.</source>
        <translation>Compte les valeurs d’une grandeur, ou les temps entre ses changements de signe.</translation>
    </message>
    <message>
        <source>Which values come up most often?</source>
        <translation>Quelles valeurs reviennent le plus souvent&#xa0;?</translation>
    </message>
    <message>
        <source>How fast does a small error grow?</source>
        <translation>À quelle vitesse une petite erreur grandit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>peaks that rise or fall by less than %1 are taken for noise: %2 in all</source>
        <translation>les pics qui montent ou descendent de moins de %1 sont tenus pour du bruit&#xa0;: %2 en tout</translation>
    </message>
    <message>
        <source>%1 does not peak twice in this part of the measurement</source>
        <translation>%1 n’a pas deux pics dans cette partie des mesures</translation>
    </message>
    <message>
        <source>Does one peak foretell the next?</source>
        <translation>Un pic permet-il de prévoir le suivant&#xa0;?</translation>
    </message>
    <message>
        <source>What pattern hides in the motion?</source>
        <translation>Quel motif se cache dans le mouvement&#xa0;?</translation>
    </message>
    <message>
        <source>the measurement has gaps, which are left out: %1 in all, and %2% of its time</source>
        <translation>les mesures ont des lacunes, qui sont ignorées&#xa0;: %1 en tout, soit %2&#xa0;% de leur durée</translation>
    </message>
    <message>
        <source>the measurement ends at t = %1, before the duration is over</source>
        <translation>les mesures s’arrêtent à t = %1, avant la fin de la durée</translation>
    </message>
    <message>
        <source>%1 rows, from t = %2 to %3</source>
        <translation>%1 lignes, de t = %2 à %3</translation>
    </message>
    <message>
        <source>The part of the measurement that is studied. The transient and the duration choose it.</source>
        <translation>La partie des mesures qui est étudiée. Le transitoire et la durée la délimitent.</translation>
    </message>
    <message>
        <source>the measurement is so noisy that it is averaged over %1 rows at a time</source>
        <translation>les mesures sont si bruitées qu’elles sont moyennées sur %1 lignes à la fois</translation>
    </message>
    <message>
        <source>the noise is as large as the motion, or the rows are too far apart to follow it, so real swings may be lost</source>
        <translation>le bruit est aussi grand que le mouvement, ou les lignes sont trop espacées pour le suivre&#xa0;: de vraies oscillations peuvent donc être perdues</translation>
    </message>
    <message>
        <source>the measurement is so long that its rows are averaged over steps of %1</source>
        <translation>les mesures sont si longues que leurs lignes sont moyennées par pas de %1</translation>
    </message>
    <message>
        <source>the rows are unevenly spaced or some are missing, so they are interpolated to steps of %1</source>
        <translation>les lignes sont irrégulièrement espacées ou certaines manquent&#xa0;: elles sont donc interpolées par pas de %1</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Le modèle</translation>
    </message>
    <message>
        <source>The measurement %1</source>
        <translation>Les mesures %1</translation>
    </message>
    <message>
        <source>The earlier measurement %1</source>
        <translation>Les anciennes mesures %1</translation>
    </message>
    <message>
        <source>the measurement %1 does not hold %2, only %3</source>
        <translation>les mesures %1 ne contiennent pas %2, mais seulement %3</translation>
    </message>
    <message>
        <source>this study needs at least %1 measured values of %2, but there are %3 from t = %4 to %5</source>
        <translation>cette étude demande au moins %1 valeurs mesurées de %2, mais il y en a %3 de t = %4 à %5</translation>
    </message>
    <message>
        <source>%1, measured: %2</source>
        <translation>%1, d’après les mesures %2</translation>
    </message>
    <message>
        <source>the duration is above this study&apos;s limit of %1</source>
        <translation>la durée dépasse la limite de cette étude, %1</translation>
    </message>
    <message>
        <source>Frequency (%1)</source>
        <translation>Fréquence (%1)</translation>
    </message>
    <message>
        <source>Which rhythms are in the motion?</source>
        <translation>Quels rythmes y a-t-il dans le mouvement&#xa0;?</translation>
    </message>
    <message>
        <source>this kind of study needs a model, and cannot take a measurement</source>
        <translation>ce genre d’étude demande un modèle, et ne peut pas porter sur des mesures</translation>
    </message>
    <message>
        <source>a study of a measurement runs no model, so it takes no method, step or tolerance, and cannot be repeated for the values of a key</source>
        <translation>une étude de mesures ne simule aucun modèle&#xa0;: elle ne prend donc ni méthode, ni pas, ni tolérance, et ne peut pas être répétée pour les valeurs d’une clé</translation>
    </message>
    <message>
        <source>Order of convergence</source>
        <translation>Ordre de convergence</translation>
    </message>
    <message>
        <source>How much does a smaller step help each method?</source>
        <translation>Que gagne chaque méthode avec un pas plus petit&#xa0;?</translation>
    </message>
    <message>
        <source>the study is of a measurement</source>
        <translation>l’étude porte sur des mesures</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>à l’arrêt</translation>
    </message>
    <message>
        <source>turning steadily</source>
        <translation>rotation uniforme</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>période %1</translation>
    </message>
    <message>
        <source>quasi-periodic</source>
        <translation>quasi périodique</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>chaotique</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>%1 autour de %2</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>pente %1</translation>
    </message>
    <message>
        <source>%1 decades</source>
        <translation>%1 décades</translation>
    </message>
    <message>
        <source>slope %1 per decade</source>
        <translation>pente %1 par décade</translation>
    </message>
    <message>
        <source>slope %1 per %2</source>
        <translation>pente %1 par %2</translation>
    </message>
    <message>
        <source>A straight line by least squares, on the axes as they are shown. The uncertainties are standard errors, from the scatter about it. Points with a warning are left out.</source>
        <translation>Une droite des moindres carrés, sur les axes tels qu’ils sont affichés. Les incertitudes sont des erreurs types, tirées de la dispersion autour de la droite. Les points qui ont un avertissement sont ignorés.</translation>
    </message>
    <message>
        <source>no line: it needs three sound points</source>
        <translation>pas de droite&#xa0;: il faut trois points fiables</translation>
    </message>
    <message>
        <source>%1, intercept %2</source>
        <translation>%1, ordonnée à l’origine %2</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 points)</source>
        <translation>%1 (%2 points sur %3)</translation>
    </message>
    <message>
        <source>a link is worked out from keys that are numbers, and %1 is none</source>
        <translation>un lien se calcule à partir de clés numériques, et %1 n’en est pas une</translation>
    </message>
    <message>
        <source>a key has no rate</source>
        <translation>une clé n’a pas de dérivée</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>%1 of %2 starts are undecided in this time, and count as not chaotic.</source>
        <translation>Départs indécis pendant ce temps, et comptés comme non chaotiques&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>This key follows the varied ones.</source>
        <translation>Cette clé suit celles que l’on fait varier.</translation>
    </message>
    <message>
        <source>%1 starts at each energy</source>
        <translation>%1 départs par énergie</translation>
    </message>
    <message>
        <source>They are spread at random over all the states of that energy, in the same way every time.</source>
        <translation>Ils sont répartis au hasard sur tous les états de cette énergie, de la même façon à chaque fois.</translation>
    </message>
    <message>
        <source>This run starts where the one before it ends, and that is not computed yet.</source>
        <translation>Cette simulation part de la fin de la précédente, qui n’est pas encore calculée.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Régime</translation>
    </message>
    <message>
        <source>Chaotic fraction</source>
        <translation>Fraction chaotique</translation>
    </message>
    <message>
        <source>Parting time</source>
        <translation>Temps de séparation</translation>
    </message>
    <message>
        <source>%1 moves in ticks, so it has no solver that could make an error.</source>
        <translation>%1 avance par ticks, et n’a donc pas d’intégrateur qui puisse faire une erreur.</translation>
    </message>
    <message>
        <source>no parting</source>
        <translation>pas de séparation</translation>
    </message>
    <message>
        <source>%1 of %2 cells have left the true motion, so their error no longer tells the method&apos;s accuracy. Try a shorter duration or smaller steps.</source>
        <translation>Cases qui ont quitté le vrai mouvement&#xa0;: %1 sur %2. Leur erreur ne renseigne donc plus sur la précision de la méthode. Essayez une durée plus courte ou des pas plus petits.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have an error so small that it may be only rounding, or that of the reference run.</source>
        <translation>Cases dont l’erreur est si petite qu’elle peut ne venir que des arrondis, ou de la simulation de référence&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have a dt that is longer than the run, and so take one shorter step.</source>
        <translation>Cases dont le dt dépasse la durée de la simulation, et qui font donc un seul pas plus court&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because the twin does not part in this time.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car la copie jumelle ne se sépare pas pendant ce temps.</translation>
    </message>
    <message>
        <source>%1 of %2 cells hold 0, because the twin is visibly apart from the start. Try a smaller spread.</source>
        <translation>Cases qui valent 0&#xa0;: %1 sur %2, car la copie jumelle est visiblement à l’écart dès le départ. Essayez un décalage plus petit.</translation>
    </message>
    <message>
        <source>%1 of %2 cells have not settled in this time. Try a longer duration.</source>
        <translation>Cases dont le régime ne s’est pas établi pendant ce temps&#xa0;: %1 sur %2. Essayez une durée plus longue.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because a system without losses has no attractors. Try the measure regime.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car un système sans pertes n’a pas d’attracteurs. Essayez la mesure regime.</translation>
    </message>
    <message>
        <source>%1 of %2 cells are empty, because they stay balanced on an unstable rest, which is no attractor.</source>
        <translation>Cases vides&#xa0;: %1 sur %2, car elles restent sur un équilibre instable, qui n’est pas un attracteur.</translation>
    </message>
    <message>
        <source>And measure</source>
        <translation>Mesurer aussi</translation>
    </message>
    <message>
        <source>%1, or with :CHANNEL %2</source>
        <translation>%1, ou bien, suivis de :CHANNEL, %2</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stationnaire</translation>
    </message>
    <message>
        <source>another period</source>
        <translation>autre période</translation>
    </message>
    <message>
        <source>unsettled</source>
        <translation>non établi</translation>
    </message>
    <message>
        <source>From the same values</source>
        <translation>Des mêmes valeurs</translation>
    </message>
    <message>
        <source>Where the last ended, going up</source>
        <translation>De la fin de la précédente, en montant</translation>
    </message>
    <message>
        <source>Where the last ended, going down</source>
        <translation>De la fin de la précédente, en descendant</translation>
    </message>
    <message>
        <source>Where the last ended, both ways</source>
        <translation>De la fin de la précédente, dans les deux sens</translation>
    </message>
    <message>
        <source>Start each run where the last ended, as the first key goes this way</source>
        <translation>Faire partir chaque simulation de la fin de la précédente, la première clé variant dans ce sens</translation>
    </message>
    <message>
        <source>Each run starts</source>
        <translation>Chaque simulation part</translation>
    </message>
    <message>
        <source>How many starts to take at each energy, with --vary energy=</source>
        <translation>Le nombre de départs pour chaque énergie, avec --vary energy=</translation>
    </message>
    <message>
        <source>Starts at each energy</source>
        <translation>Départs par énergie</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Une droite</translation>
    </message>
    <message>
        <source>Fit a straight line on the axes as shown, and give its slope</source>
        <translation>Ajuster une droite sur les axes tels qu’ils sont affichés, et donner sa pente</translation>
    </message>
    <message>
        <source>Add a column after each measure that has an uncertainty</source>
        <translation>Ajouter une colonne après chaque mesure qui a une incertitude</translation>
    </message>
    <message>
        <source>Uncertainties in the table</source>
        <translation>Incertitudes dans le tableau</translation>
    </message>
    <message>
        <source>How does the motion depend on its start?</source>
        <translation>Comment le mouvement dépend-il de son départ&#xa0;?</translation>
    </message>
    <message>
        <source>a logarithmic range of %1 needs both ends above 0</source>
        <translation>une plage logarithmique de %1 demande deux bornes supérieures à 0</translation>
    </message>
    <message>
        <source>the energy must be above %1 and at most %2, but it is %3</source>
        <translation>l’énergie doit être supérieure à %1 et valoir au plus %2, mais elle vaut %3</translation>
    </message>
    <message>
        <source>a system without losses has no attractors. Give it some damping, or take the measure regime</source>
        <translation>un système sans pertes n’a pas d’attracteurs. Donnez-lui un peu d’amortissement, ou prenez la mesure regime</translation>
    </message>
    <message>
        <source>the link %1</source>
        <translation>le lien %1</translation>
    </message>
    <message>
        <source>%1 is used before this link has set it</source>
        <translation>la clé %1 est utilisée avant que ce lien ne l’ait fixée</translation>
    </message>
    <message>
        <source>starts are chosen on a surface of one energy, so energy must be varied</source>
        <translation>les départs sont choisis sur une surface d’énergie constante&#xa0;: il faut donc faire varier energy</translation>
    </message>
    <message>
        <source>starts are chosen on a surface of one energy, and this system has none</source>
        <translation>les départs sont choisis sur une surface d’énergie constante, et ce système n’en a pas</translation>
    </message>
    <message>
        <source>%1 cannot be varied with the energy, which chooses the whole start</source>
        <translation>impossible de faire varier %1 avec l’énergie, qui détermine tout le départ</translation>
    </message>
    <message>
        <source>runs cannot be carried on while the energy chooses their starts</source>
        <translation>les simulations ne peuvent pas s’enchaîner quand l’énergie détermine leurs départs</translation>
    </message>
    <message>
        <source>%1 is measured twice</source>
        <translation>la mesure %1 figure deux fois</translation>
    </message>
    <message>
        <source>a sweep of peaks, strobed points or attractors has at most 1024² = 1048576 cells, but this one has %1</source>
        <translation>un balayage de pics, de points stroboscopiques ou d’attracteurs compte au plus 1024² = 1048576 cases, mais celui-ci en a %1</translation>
    </message>
    <message>
        <source>a map of %1 shows one run in each cell, so it takes only one start</source>
        <translation>une carte de %1 montre une simulation par case, et ne prend donc qu’un seul départ</translation>
    </message>
    <message>
        <source>only one of the measures can be peaks or strobed points, as each point has a row</source>
        <translation>une seule des mesures peut donner des pics ou des points stroboscopiques, car chaque point a sa ligne</translation>
    </message>
    <message>
        <source>a line is fitted to one number against one key, and not to a map, peaks or categories</source>
        <translation>une droite s’ajuste sur un nombre en fonction d’une clé, et non sur une carte, des pics ou des catégories</translation>
    </message>
    <message>
        <source>Going up →</source>
        <translation>En montant →</translation>
    </message>
    <message>
        <source>← Coming down</source>
        <translation>← En descendant</translation>
    </message>
    <message>
        <source>Logarithmic steps</source>
        <translation>Pas logarithmiques</translation>
    </message>
    <message>
        <source>Logarithmic steps of the second key</source>
        <translation>Pas logarithmiques pour la seconde clé</translation>
    </message>
    <message>
        <source>%1 needs at least one value</source>
        <translation>%1 demande au moins une valeur</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune clé</translation>
    </message>
    <message>
        <source>Repeat for several values of</source>
        <translation>Répéter pour plusieurs valeurs de</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Values (%1)</source>
        <translation>Valeurs (%1)</translation>
    </message>
    <message>
        <source>A key that follows the varied ones; may be repeated</source>
        <translation>Une clé qui suit celles que l’on fait varier&#xa0;; peut être répétée</translation>
    </message>
    <message>
        <source>Keys that follow</source>
        <translation>Clés liées</translation>
    </message>
    <message>
        <source>key = formula; key = formula</source>
        <translation>clé = formule; clé = formule</translation>
    </message>
    <message>
        <source>Repeat the study for each of these values of a key</source>
        <translation>Répéter l’étude pour chacune de ces valeurs d’une clé</translation>
    </message>
    <message>
        <source>How high does a livelier ball bounce?</source>
        <translation>À quelle hauteur rebondit une balle plus élastique&#xa0;?</translation>
    </message>
    <message>
        <source>Map of final positions</source>
        <translation>Carte des positions finales</translation>
    </message>
    <message>
        <source>Where does each throw end?</source>
        <translation>Où finit chaque lancer&#xa0;?</translation>
    </message>
    <message>
        <source>Where is the top of each bounce?</source>
        <translation>Où est le sommet de chaque rebond&#xa0;?</translation>
    </message>
    <message>
        <source>Does one bounce foretell the next?</source>
        <translation>Un rebond permet-il de prévoir le suivant&#xa0;?</translation>
    </message>
    <message>
        <source>Where does each throw lead?</source>
        <translation>Où mène chaque lancer&#xa0;?</translation>
    </message>
    <message>
        <source>Where does it cross the court?</source>
        <translation>Où la balle traverse-t-elle le court&#xa0;?</translation>
    </message>
    <message>
        <source>Which starts flip an arm over, and how soon?</source>
        <translation>Quels départs font se retourner un bras, et en combien de temps&#xa0;?</translation>
    </message>
    <message>
        <source>Which starts are chaotic?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Quels départs mènent au chaos&#xa0;?</translation>
    </message>
    <message>
        <source>From what height does it turn chaotic?</source>
        <translation>À partir de quelle hauteur devient-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Onset of chaos</source>
        <translation>Apparition du chaos</translation>
    </message>
    <message>
        <source>Where does it become chaotic, for three mass ratios?</source>
        <translation>Où le chaos commence-t-il, pour trois rapports de masses&#xa0;?</translation>
    </message>
    <message>
        <source>How many of the starts at each energy are chaotic?</source>
        <translation>Pour chaque énergie, combien de départs mènent au chaos&#xa0;?</translation>
    </message>
    <message>
        <source>Poincaré section at one energy</source>
        <translation>Section de Poincaré à énergie fixée</translation>
    </message>
    <message>
        <source>Can order and chaos share one energy?</source>
        <translation>Ordre et chaos peuvent-ils coexister à la même énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Poincaré section of this orbit</source>
        <translation>Section de Poincaré de cette orbite</translation>
    </message>
    <message>
        <source>Parting time of twins</source>
        <translation>Temps de séparation de copies jumelles</translation>
    </message>
    <message>
        <source>How much longer does a more exact start predict?</source>
        <translation>Avec un départ plus précis, combien de temps de prévision gagne-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>How does a regular swing turn into chaos?</source>
        <translation>Comment une oscillation régulière devient-elle chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>What happens as the push grows stronger?</source>
        <translation>Que se passe-t-il quand on pousse plus fort&#xa0;?</translation>
    </message>
    <message>
        <source>For which strengths is it chaotic?</source>
        <translation>Pour quelles intensités est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Map of regimes</source>
        <translation>Carte des régimes</translation>
    </message>
    <message>
        <source>For which push and damping is it periodic or chaotic?</source>
        <translation>Pour quelle poussée et quel amortissement est-il périodique ou chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>Hystérésis</translation>
    </message>
    <message>
        <source>Does its resonance depend on which way the frequency is turned?</source>
        <translation>Sa résonance change-t-elle selon que la fréquence monte ou descend&#xa0;?</translation>
    </message>
    <message>
        <source>Where is it once in each cycle of the drive?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Où se trouve-t-il à chaque cycle de l’excitation&#xa0;?</translation>
    </message>
    <message>
        <source>Lorenz theory: motion begins (ρ = 1)</source>
        <translation>Théorie de Lorenz&#xa0;: début du mouvement (ρ = 1)</translation>
    </message>
    <message>
        <source>Lorenz theory: steady motion ends (Hopf)</source>
        <translation>Théorie de Lorenz&#xa0;: fin du régime stationnaire (Hopf)</translation>
    </message>
    <message>
        <source>What happens as the heating grows?</source>
        <translation>Que se passe-t-il quand on chauffe davantage&#xa0;?</translation>
    </message>
    <message>
        <source>How does a regular cycle turn into chaos?</source>
        <translation>Comment un cycle régulier devient-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>For which heating is it chaotic?</source>
        <translation>Pour quel chauffage le mouvement est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Where is it steady, periodic or chaotic?</source>
        <translation>Où le mouvement est-il stationnaire, périodique ou chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Does chaos end at the heating at which it began?</source>
        <translation>Le chaos cesse-t-il au niveau de chauffage où il est apparu&#xa0;?</translation>
    </message>
    <message>
        <source>What is the butterfly like in cross-section?</source>
        <translation>À quoi ressemble le papillon vu en coupe&#xa0;?</translation>
    </message>
    <message>
        <source>Return map (tent map)</source>
        <translation>Application de premier retour (en tente)</translation>
    </message>
    <message>
        <source>Map of the mean speed</source>
        <translation>Carte de la vitesse moyenne</translation>
    </message>
    <message>
        <source>Which way does it end up turning?</source>
        <translation>Dans quel sens la roue finit-elle par tourner&#xa0;?</translation>
    </message>
    <message>
        <source>How often does it turn back?</source>
        <translation>La roue change-t-elle souvent de sens&#xa0;?</translation>
    </message>
    <message>
        <source>random starts need an energy that is quadratic in two velocities or momenta</source>
        <translation>des départs au hasard demandent une énergie quadratique en deux vitesses ou impulsions</translation>
    </message>
    <message>
        <source>What happens as %1 grows?</source>
        <translation>Que se passe-t-il quand %1 augmente&#xa0;?</translation>
    </message>
    <message>
        <source>For which %1 is it chaotic?</source>
        <translation>Pour quelles valeurs de %1 le mouvement est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>What happens as the tap is opened?</source>
        <translation>Que se passe-t-il quand on ouvre le robinet&#xa0;?</translation>
    </message>
    <message>
        <source>For which tap and brake does the wheel keep turning back?</source>
        <translation>Pour quel débit et quel freinage la roue change-t-elle sans cesse de sens&#xa0;?</translation>
    </message>
    <message>
        <source>For which tap and brake is the wheel steady, stalled or chaotic?</source>
        <translation>Pour quel débit et quel freinage la roue est-elle régulière, à l’arrêt ou chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Where is the water each time the wheel turns back?</source>
        <translation>Où est l’eau chaque fois que la roue change de sens&#xa0;?</translation>
    </message>
    <message>
        <source>Which rhythms are in the turning?</source>
        <translation>Quels rythmes y a-t-il dans la rotation&#xa0;?</translation>
    </message>
    <message>
        <source>Does one swing foretell the next?</source>
        <translation>Une oscillation permet-elle de prévoir la suivante&#xa0;?</translation>
    </message>
    <message>
        <source>Histogram of waiting times</source>
        <translation>Histogramme des temps d’attente</translation>
    </message>
    <message>
        <source>How long does the wheel turn one way before it turns back?</source>
        <translation>Combien de temps la roue tourne-t-elle avant de changer de sens&#xa0;?</translation>
    </message>
    <message>
        <source>Only %1 of %2 panels fit. The table has them all.</source>
        <translation>Panneaux affichés, faute de place&#xa0;: %1 sur %2. Le tableau les contient tous.</translation>
    </message>
    <message>
        <source>this study is too large to finish: it has %1 runs of %2 each, and the limit for such runs is %3. Take fewer values, cells or starts, a shorter time or a longer step</source>
        <translation>cette étude est trop grande pour aboutir&#xa0;: elle compte %1 simulations de %2 chacune, et la limite pour de telles simulations est de %3. Prenez moins de valeurs, de cellules ou de départs, une durée plus courte ou un pas plus long</translation>
    </message>
    <message>
        <source>these equations change with time, and each run&apos;s clock starts from 0. To carry runs on, say when they repeat, with a line such as drive_period = 2*pi</source>
        <translation>ces équations dépendent du temps, et l’horloge de chaque simulation part de 0. Pour enchaîner les simulations, indiquez quand elles se répètent, par une ligne telle que drive_period = 2*pi</translation>
    </message>
    <message>
        <source>Basins of attraction</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Bassins d’attraction</translation>
    </message>
    <message>
        <source>From which starts does it end up rolling which way?</source>
        <translation>Dans quel sens le rouleau finit-il par tourner, selon le départ&#xa0;?</translation>
    </message>
    <message>
        <source>Line of equilibria</source>
        <translation>Ligne d’équilibres</translation>
    </message>
    <message>
        <source>Surface of equilibria</source>
        <translation>Surface d’équilibres</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>a portrait has at most %1 trajectories</source>
        <translation>un portrait a au plus %1 trajectoires</translation>
    </message>
    <message>
        <source>no step converges, however short. The equations may have a corner there</source>
        <translation>aucun pas ne converge, si court soit-il. Les équations ont peut-être là un point anguleux</translation>
    </message>
    <message>
        <source>it runs off to infinity</source>
        <translation>elle part à l’infini</translation>
    </message>
    <message>
        <source>it has reached the limit of %1 points</source>
        <translation>elle a atteint la limite de %1 points</translation>
    </message>
    <message>
        <source>a whole family of solutions exists at this one value</source>
        <translation>toute une famille de solutions existe à cette seule valeur</translation>
    </message>
    <message>
        <source>the cycle becomes a homoclinic or heteroclinic orbit, and its period grows without bound</source>
        <translation>le cycle devient une orbite homocline ou hétérocline, et sa période croît sans limite</translation>
    </message>
    <message>
        <source>the period grows without bound</source>
        <translation>la période croît sans limite</translation>
    </message>
    <message>
        <source>the cycle shrinks to a point</source>
        <translation>le cycle se réduit à un point</translation>
    </message>
    <message>
        <source>several eigenvalues cross at once</source>
        <translation>plusieurs valeurs propres traversent à la fois</translation>
    </message>
    <message>
        <source>a bifurcation diagram of a driven system needs a line such as drive_period = 2*pi</source>
        <translation>le diagramme de bifurcation d’un système forcé demande une ligne telle que drive_period = 2*pi</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>The parameter to vary, and its range</source>
        <translation>Le paramètre à faire varier, et sa plage</translation>
    </message>
    <message>
        <source>Also follow cycles: those born at Hopf points and doublings, and the one that the run settles on</source>
        <translation>Suivre aussi les cycles&#xa0;: ceux qui naissent aux points de Hopf et aux doublements, et celui sur lequel la simulation se fixe</translation>
    </message>
    <message>
        <source>Follow cycles too</source>
        <translation>Suivre aussi les cycles</translation>
    </message>
    <message>
        <source>Lay the figure over the bifurcation diagram that simulation gives</source>
        <translation>Superposer la figure au diagramme de bifurcation que donne la simulation</translation>
    </message>
    <message>
        <source>Over the simulated diagram</source>
        <translation>Sur le diagramme simulé</translation>
    </message>
    <message>
        <source>The variable that the figure shows (default: the first)</source>
        <translation>La variable que montre la figure (par défaut&#xa0;: la première)</translation>
    </message>
    <message>
        <source>a continuation varies exactly one parameter</source>
        <translation>une continuation fait varier un seul paramètre</translation>
    </message>
    <message>
        <source>%1 is no parameter of these equations that can change smoothly. A sweep can vary it</source>
        <translation>%1 n’est pas un paramètre de ces équations qui puisse varier continûment. Un balayage peut le faire varier</translation>
    </message>
    <message>
        <source>the range of %1 needs two different ends</source>
        <translation>la plage de %1 doit avoir deux bornes différentes</translation>
    </message>
    <message>
        <source>under a drive there are no equilibria to follow, only periodic orbits. Follow cycles too (--orbits)</source>
        <translation>sous une excitation, il n’y a pas d’équilibres à suivre, seulement des orbites périodiques. Suivez aussi les cycles (--orbits)</translation>
    </message>
    <message>
        <source>Continuation in %1</source>
        <translation>Continuation en %1</translation>
    </message>
    <message>
        <source>Continuation</source>
        <translation>Continuation</translation>
    </message>
    <message>
        <source>Follows equilibria and cycles as a parameter changes, and locates their bifurcations.</source>
        <translation>Suit les équilibres et les cycles quand un paramètre change, et localise leurs bifurcations.</translation>
    </message>
    <message>
        <source>Where do its states gain or lose their stability?</source>
        <translation>Où ses états gagnent-ils ou perdent-ils leur stabilité&#xa0;?</translation>
    </message>
    <message>
        <source>Click a branch to run it.</source>
        <translation>Clic&#xa0;: simuler une branche.</translation>
    </message>
    <message>
        <source>the equations have no value beyond</source>
        <translation>les équations n’ont plus de valeur au-delà</translation>
    </message>
    <message>
        <source>nothing was found to follow in this range</source>
        <translation>rien à suivre n’a été trouvé dans cette plage</translation>
    </message>
    <message>
        <source>whole lines of equilibria exist at every value, and are not followed</source>
        <translation>des lignes entières d’équilibres existent à chaque valeur, et ne sont pas suivies</translation>
    </message>
    <message>
        <source>the energy is conserved, so cycles come in families and attract nothing</source>
        <translation>l’énergie est conservée, donc les cycles forment des familles et n’attirent rien</translation>
    </message>
    <message>
        <source>at %1, %2. The first branch is that of an orbit which the run comes near</source>
        <translation>à %1, %2. La première branche est celle d’une orbite dont la simulation s’approche</translation>
    </message>
    <message>
        <source>it stopped at the limit of %1 branches. Take a smaller range</source>
        <translation>le calcul s’est arrêté à la limite de %1 branches. Prenez une plage plus petite</translation>
    </message>
    <message>
        <source>a branch at %1 could not be started: %2</source>
        <translation>une branche n’a pas pu démarrer à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no step converges</source>
        <translation>aucun pas ne converge</translation>
    </message>
    <message>
        <source>not all that splits off at %1 is followed: %2</source>
        <translation>tout ce qui bifurque à %1 n’est pas suivi&#xa0;: %2</translation>
    </message>
    <message>
        <source>Stable fixed points</source>
        <translation>Points fixes stables</translation>
    </message>
    <message>
        <source>Stable equilibria</source>
        <translation>Équilibres stables</translation>
    </message>
    <message>
        <source>Unstable fixed points</source>
        <translation>Points fixes instables</translation>
    </message>
    <message>
        <source>Unstable equilibria</source>
        <translation>Équilibres instables</translation>
    </message>
    <message>
        <source>Stable cycles</source>
        <translation>Cycles stables</translation>
    </message>
    <message>
        <source>Unstable cycles</source>
        <translation>Cycles instables</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Période %1</translation>
    </message>
    <message>
        <source>Each ratio is the distance between two doublings over the next. They tend to Feigenbaum&apos;s δ.</source>
        <translation>Chaque rapport est la distance entre deux doublements, divisée par la suivante. Ils tendent vers le δ de Feigenbaum.</translation>
    </message>
    <message>
        <source>Doublings at %1 = %2</source>
        <translation>Doublements à %1 = %2</translation>
    </message>
    <message>
        <source>Ratios %1, so δ ≈ %2</source>
        <translation>Rapports %1, d’où δ ≈ %2</translation>
    </message>
    <message>
        <source>The cascade goes on, and its later cycles are followed only in part.</source>
        <translation>La cascade continue, et ses derniers cycles ne sont suivis qu’en partie.</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>branches %1 end %2</source>
        <translation>les branches %1 se terminent %2</translation>
    </message>
    <message>
        <source>branch %1 ends %2</source>
        <translation>la branche %1 se termine %2</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pli</translation>
    </message>
    <message>
        <source>Branch point</source>
        <translation>Point de branchement</translation>
    </message>
    <message>
        <source>Hopf point</source>
        <translation>Point de Hopf</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doublement</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>no equilibrium was found</source>
        <translation>aucun équilibre n’a été trouvé</translation>
    </message>
    <message>
        <source>no equilibrium was found in this range</source>
        <translation>aucun équilibre n’a été trouvé dans cette plage</translation>
    </message>
    <message>
        <source>%1. %2 at %3</source>
        <translation>%1. %2 en %3</translation>
    </message>
    <message>
        <source>The table has the others.</source>
        <translation>Les autres sont dans le tableau.</translation>
    </message>
    <message>
        <source>number %1 stands for a whole line of equilibria, through %2. The eigenvalues are those of that point</source>
        <translation>le numéro %1 représente toute une ligne d’équilibres, passant par %2. Les valeurs propres sont celles de ce point</translation>
    </message>
    <message>
        <source>number %1 stands for a whole surface of equilibria, through %2. The eigenvalues are those of that point</source>
        <translation>le numéro %1 représente toute une surface d’équilibres, passant par %2. Les valeurs propres sont celles de ce point</translation>
    </message>
    <message>
        <source>Mode %1 of no. %2</source>
        <translation>Mode %1 du nº %2</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>Amplitude %1</translation>
    </message>
    <message>
        <source>Amplitude %1, energy %2</source>
        <translation>Amplitude %1, énergie %2</translation>
    </message>
    <message>
        <source>%1: ω = %2</source>
        <translation>%1&#xa0;: ω = %2</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicateur</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>Valeur propre</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Equilibria</source>
        <translation>Équilibres</translation>
    </message>
    <message>
        <source>Finds the states that stay as they are, with their types, eigenvalues and normal modes.</source>
        <translation>Trouve les états qui restent tels quels, avec leurs types, leurs valeurs propres et leurs modes propres.</translation>
    </message>
    <message>
        <source>Where can it stay at rest, and how does it swing there?</source>
        <translation>Où peut-il rester au repos, et comment y oscille-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Click an equilibrium to start beside it.</source>
        <translation>Clic sur un équilibre&#xa0;: démarrer à côté.</translation>
    </message>
    <message>
        <source>In one period, a small error is multiplied by each Floquet multiplier in its own direction.</source>
        <translation>En une période, une petite erreur est multipliée par chaque multiplicateur de Floquet dans sa direction propre.</translation>
    </message>
    <message>
        <source>Unstable: an error grows %1-fold in each period</source>
        <translation>Instable&#xa0;: une erreur est multipliée par %1 à chaque période</translation>
    </message>
    <message>
        <source>Stable: nearby motions approach it</source>
        <translation>Stable&#xa0;: les mouvements voisins s’en approchent</translation>
    </message>
    <message>
        <source>Neutral: nearby motions stay near</source>
        <translation>Neutre&#xa0;: les mouvements voisins restent proches</translation>
    </message>
    <message>
        <source>No orbit was found near the start. This is one that the run comes near at t = %1.</source>
        <translation>Aucune orbite n’a été trouvée près du départ. Celle-ci est une orbite dont la simulation s’approche à t = %1.</translation>
    </message>
    <message>
        <source>no orbit with a period of about %1 was found, and this one has another</source>
        <translation>aucune orbite de période voisine de %1 n’a été trouvée, et celle-ci en a une autre</translation>
    </message>
    <message>
        <source>no periodic orbit was found: %1</source>
        <translation>aucune orbite périodique n’a été trouvée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Period %1, which is %2 cycles of the drive</source>
        <translation>Période %1, soit %2 cycles de l’excitation</translation>
    </message>
    <message>
        <source>Multipliers: %1</source>
        <translation>Multiplicateurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Run this orbit</source>
        <translation>Simuler cette orbite</translation>
    </message>
    <message>
        <source>Periodic orbit</source>
        <translation>Orbite périodique</translation>
    </message>
    <message>
        <source>The run that was searched</source>
        <translation>La simulation parcourue</translation>
    </message>
    <message>
        <source>A first guess at the period, in steps for a map (default: that of the run&apos;s best return)</source>
        <translation>Une première estimation de la période, en pas pour une application (par défaut&#xa0;: celle du meilleur retour de la simulation)</translation>
    </message>
    <message>
        <source>Period, roughly</source>
        <translation>Période approchée</translation>
    </message>
    <message>
        <source>the period of a map is a whole number of steps</source>
        <translation>la période d’une application est un nombre entier de pas</translation>
    </message>
    <message>
        <source>the period is above the limit of %1 steps of a map or cycles of a drive</source>
        <translation>la période dépasse la limite de %1 pas d’une application ou cycles d’une excitation</translation>
    </message>
    <message>
        <source>Finds a periodic orbit, stable or not, with its period and Floquet multipliers.</source>
        <translation>Trouve une orbite périodique, stable ou non, avec sa période et ses multiplicateurs de Floquet.</translation>
    </message>
    <message>
        <source>Which motion near this one repeats exactly?</source>
        <translation>Quel mouvement proche de celui-ci se répète exactement&#xa0;?</translation>
    </message>
    <message>
        <source>a portrait needs two different variables, one across and one up</source>
        <translation>un portrait demande deux variables différentes, une en abscisse et une en ordonnée</translation>
    </message>
    <message>
        <source>This system of one variable has its portrait among the studies.</source>
        <translation>Le portrait de ce système à une variable se trouve parmi les études.</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Trajectoires</translation>
    </message>
    <message>
        <source>Cobweb</source>
        <translation>Toile d’araignée</translation>
    </message>
    <message>
        <source>Slice at %1. Trajectories and equilibria are projected onto it.</source>
        <translation>Coupe à %1. Les trajectoires et les équilibres y sont projetés.</translation>
    </message>
    <message>
        <source>Equal energy</source>
        <translation>Même énergie</translation>
    </message>
    <message>
        <source>%1 stays</source>
        <translation>%1 inchangé</translation>
    </message>
    <message>
        <source>%1′ = 0</source>
        <translation>%1′ = 0</translation>
    </message>
    <message>
        <source>Separatrices</source>
        <translation>Séparatrices</translation>
    </message>
    <message>
        <source>a trajectory was cut short, because the equations are stiff</source>
        <translation>une trajectoire a été écourtée, car les équations sont raides</translation>
    </message>
    <message>
        <source>The variables across and up (default: those of the system&apos;s phase chart)</source>
        <translation>Les variables en abscisse et en ordonnée (par défaut&#xa0;: celles du graphique de phase du système)</translation>
    </message>
    <message>
        <source>%1 is on neither axis, so it has no range. Its starting value chooses the slice</source>
        <translation>%1 n’est sur aucun axe, et n’a donc pas de plage. Sa valeur de départ choisit la coupe</translation>
    </message>
    <message>
        <source>the point of a trajectory must lie within ±1e50</source>
        <translation>le point d’une trajectoire doit rester dans ±1e50</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Portrait de phase</translation>
    </message>
    <message>
        <source>Draws the flow in a plane, with its nullclines, separatrices and equilibria, or a cobweb.</source>
        <translation>Dessine le flot dans un plan, avec ses isoclines nulles, ses séparatrices et ses équilibres, ou une toile d’araignée.</translation>
    </message>
    <message>
        <source>Which way does it go from each state?</source>
        <translation>Où va-t-il depuis chaque état&#xa0;?</translation>
    </message>
    <message>
        <source>Click anywhere for the trajectory through that point, or an equilibrium to start beside it.</source>
        <translation>Clic&#xa0;: la trajectoire passant par ce point, ou un départ à côté d’un équilibre.</translation>
    </message>
    <message>
        <source>one lap takes too many steps, as the equations are stiff or the period is long</source>
        <translation>un tour demande trop de pas, car les équations sont raides ou la période est longue</translation>
    </message>
    <message>
        <source>the orbit is too unstable to be followed</source>
        <translation>l’orbite est trop instable pour être suivie</translation>
    </message>
    <message>
        <source>These equations change with time, and have no known period. If they repeat, say when with a line such as drive_period = 2*pi, and find a periodic orbit. Otherwise take a Poincaré section.</source>
        <translation>Ces équations changent avec le temps, sans période connue. Si elles se répètent, dites quand par une ligne telle que drive_period = 2*pi, et cherchez une orbite périodique. Sinon, prenez une section de Poincaré.</translation>
    </message>
    <message>
        <source>The drive changes the flow from moment to moment. Find a periodic orbit or take a stroboscopic section instead, or turn the drive off.</source>
        <translation>L’excitation change le flot à chaque instant. Cherchez plutôt une orbite périodique ou prenez une section stroboscopique, ou coupez l’excitation.</translation>
    </message>
    <message>
        <source>Stable node</source>
        <translation>Nœud stable</translation>
    </message>
    <message>
        <source>Unstable node</source>
        <translation>Nœud instable</translation>
    </message>
    <message>
        <source>Stable spiral</source>
        <translation>Foyer stable</translation>
    </message>
    <message>
        <source>Unstable spiral</source>
        <translation>Foyer instable</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>Saddle-focus</source>
        <translation>Col-foyer</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Degenerate</source>
        <translation>Dégénéré</translation>
    </message>
    <message>
        <source>some equilibria were hard to find, so others may have been missed. Search a smaller range</source>
        <translation>certains équilibres ont été difficiles à trouver, et d’autres ont donc pu échapper. Cherchez dans une plage plus petite</translation>
    </message>
    <message>
        <source>the equilibria go on without end, and only those with %1 are listed. Give a range, or declare an angle</source>
        <translation>les équilibres se succèdent sans fin, et seuls ceux avec %1 sont listés. Donnez une plage, ou déclarez un angle</translation>
    </message>
    <message>
        <source>the search stopped at %1 equilibria. Search a smaller range</source>
        <translation>la recherche s’est arrêtée à %1 équilibres. Cherchez dans une plage plus petite</translation>
    </message>
    <message>
        <source>the eigenvalues do not converge</source>
        <translation>les valeurs propres ne convergent pas</translation>
    </message>
    <message>
        <source>the run diverges</source>
        <translation>la simulation diverge</translation>
    </message>
    <message>
        <source>the run comes to rest</source>
        <translation>la simulation arrive au repos</translation>
    </message>
    <message>
        <source>the run does not come round, or its equations are too stiff</source>
        <translation>la simulation ne boucle pas, ou ses équations sont trop raides</translation>
    </message>
    <message>
        <source>the search does not converge. Start nearer to an orbit, or give its period</source>
        <translation>la recherche ne converge pas. Partez plus près d’une orbite, ou donnez sa période</translation>
    </message>
    <message>
        <source>the run keeps losing energy</source>
        <translation>la simulation ne cesse de perdre de l’énergie</translation>
    </message>
    <message>
        <source>the run does not settle on a cycle</source>
        <translation>la simulation ne se fixe pas sur un cycle</translation>
    </message>
    <message>
        <source>Eigenvalues: %1</source>
        <translation>Valeurs propres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Normal modes: ω = %1</source>
        <translation>Modes propres&#xa0;: ω = %1</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>Instable</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indécis</translation>
    </message>
    <message>
        <source>This system has %1 variables, and the limit for the study of structure is %2.</source>
        <translation>Ce système a %1 variables, et la limite pour l’étude de la structure est de %2.</translation>
    </message>
    <message>
        <source>This rule has jumps, so it has no Jacobian. Draw a return map or a bifurcation diagram instead.</source>
        <translation>Cette règle a des sauts, et donc pas de jacobienne. Tracez plutôt une application de premier retour ou un diagramme de bifurcation.</translation>
    </message>
    <message>
        <source>%1 is not a variable of the state. Choose among %2</source>
        <translation>%1 n’est pas une variable de l’état. Choisissez parmi %2</translation>
    </message>
    <message>
        <source>The range of a variable; may be repeated (default: one that suits the system)</source>
        <translation>La plage d’une variable&#xa0;; peut être répétée (par défaut&#xa0;: une plage adaptée au système)</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Plages</translation>
    </message>
    <message>
        <source>variable = from:to; variable = from:to</source>
        <translation>variable = de:à; variable = de:à</translation>
    </message>
    <message>
        <source>the range of %1 is given twice</source>
        <translation>la plage de %1 est donnée deux fois</translation>
    </message>
    <message>
        <source>the range of %1 needs two different ends within ±1e50, the lower one first</source>
        <translation>la plage de %1 doit avoir deux bornes différentes dans ±1e50, la plus petite d’abord</translation>
    </message>
    <message>
        <source>the range of the angle %1 must lie within ±1000 rad</source>
        <translation>la plage de l’angle %1 doit rester dans ±1000 rad</translation>
    </message>
    <message>
        <source>this kind of study chooses its own method, step and tolerance</source>
        <translation>ce type d’étude choisit lui-même sa méthode, son pas et sa tolérance</translation>
    </message>
    <message>
        <source>At exactly which strengths does the period double?</source>
        <translation>À quelles intensités exactement la période double-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>At which heating do rest and steady rolling give way?</source>
        <translation>À quel chauffage le repos et les rouleaux réguliers cèdent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>At which %1 do its states and cycles change?</source>
        <translation>Pour quel %1 ses états et ses cycles changent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>The jet&apos;s edges are events, so this wheel has no smooth equations. Choose the spray (tap=spray), or draw a bifurcation diagram.</source>
        <translation>Les bords du jet sont des événements, et cette roue n’a donc pas d’équations lisses. Choisissez la pluie (tap=spray), ou tracez un diagramme de bifurcation.</translation>
    </message>
    <message>
        <source>This spray can fill a bucket, and spilling is an event. Raise the capacity or the leak, or draw a bifurcation diagram.</source>
        <translation>Cette pluie peut remplir un godet, et le débordement est un événement. Augmentez la capacité ou la fuite, ou tracez un diagramme de bifurcation.</translation>
    </message>
    <message>
        <source>Lorenz twin: σ = %1, ρ = %2, β = 1</source>
        <translation>Jumeau de Lorenz&#xa0;: σ = %1, ρ = %2, β = 1</translation>
    </message>
    <message>
        <source>At which brake does steady turning begin and end?</source>
        <translation>Pour quel frein la rotation régulière commence-t-elle et finit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>A portrait would give away the hidden values. Reveal those first.</source>
        <translation>Un portrait trahirait les valeurs masquées. Révélez-les d’abord.</translation>
    </message>
    <message>
        <source>Click for a trajectory</source>
        <translation>Cliquez pour une trajectoire</translation>
    </message>
    <message>
        <source>no step converges, however short</source>
        <translation>aucun pas ne converge, si court soit-il</translation>
    </message>
    <message>
        <source>No cycle was found.</source>
        <translation>Aucun cycle n’a été trouvé.</translation>
    </message>
    <message>
        <source>No cycle was found: at %1, %2.</source>
        <translation>Aucun cycle n’a été trouvé&#xa0;: à %1, %2.</translation>
    </message>
    <message>
        <source>No bifurcation was found on these branches.</source>
        <translation>Aucune bifurcation n’a été trouvée sur ces branches.</translation>
    </message>
    <message>
        <source>Branch %1 ends</source>
        <translation>Fin de la branche %1</translation>
    </message>
    <message>
        <source>Periods until a run on it visibly falls away: about %1</source>
        <translation>Périodes avant qu’une simulation s’en écarte visiblement&#xa0;: environ %1</translation>
    </message>
    <message>
        <source>These equations have events or jumps, so they have no smooth flow. Take a Poincaré section, or sweep a parameter instead.</source>
        <translation>Ces équations ont des événements ou des sauts, et donc pas de flot lisse. Prenez plutôt une section de Poincaré, ou balayez un paramètre.</translation>
    </message>
    <message>
        <source>%1 of %2 cells diverged, and are empty.</source>
        <translation>%1 cellules sur %2 ont divergé et sont vides.</translation>
    </message>
    <message>
        <source>The equations have no derivative here, so there are no eigenvalues</source>
        <translation>Les équations n’ont pas de dérivée ici, et il n’y a donc pas de valeurs propres</translation>
    </message>
    <message>
        <source>Flags for a figure:</source>
        <translation>Options d’une figure&#xa0;:</translation>
    </message>
    <message>
        <source>%1 holds no sheet. Lay one out in the window with File → Sheets and save it, or give a picture of a sheet</source>
        <translation>%1 ne contient aucune planche. Composez-en une dans la fenêtre avec Fichier → Planches et enregistrez-la, ou donnez l’image d’une planche</translation>
    </message>
    <message>
        <source>the file holds %1 sheets, and the first is drawn. Choose with --number</source>
        <translation>le fichier contient %1 planches, et la première est dessinée. Choisissez avec --number</translation>
    </message>
    <message>
        <source>%1 with %2.</source>
        <translation>%1 avec %2.</translation>
    </message>
    <message>
        <source>Start: %1.</source>
        <translation>Départ&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Run until t = %1.</source>
        <translation>Calcul jusqu’à t = %1.</translation>
    </message>
    <message>
        <source>From t = %1 on, the run was changed by hand.</source>
        <translation>À partir de t = %1, le mouvement a été modifié à la main.</translation>
    </message>
    <message>
        <source>Measurement: %1.</source>
        <translation>Mesure&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Transient: %1.</source>
        <translation>Transitoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Duration: %1.</source>
        <translation>Durée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a text on a figure has at most %1 bytes</source>
        <translation>un texte sur une figure a au plus %1 octets</translation>
    </message>
    <message>
        <source>this legend</source>
        <translation>cette légende</translation>
    </message>
    <message>
        <source>a note on a later panel</source>
        <translation>une note sur un autre panneau que le premier</translation>
    </message>
    <message>
        <source>a measurement</source>
        <translation>une mesure</translation>
    </message>
    <message>
        <source>a figure has no part %1</source>
        <translation>une figure n’a pas d’élément %1</translation>
    </message>
    <message>
        <source>In pixels, or with cm, mm, in or pt; or %1 (default: 1280x720)</source>
        <translation>En pixels, ou avec cm, mm, in ou pt&#xa0;; ou bien %1 (par défaut&#xa0;: 1280x720)</translation>
    </message>
    <message>
        <source>Of a size that is a length, and of dense layers in SVG and PDF (default: 300)</source>
        <translation>D’une taille donnée en longueur, et des couches denses en SVG et en PDF (par défaut&#xa0;: 300)</translation>
    </message>
    <message>
        <source>The size of the type, as printed (default: 9 for a column or two)</source>
        <translation>Le corps des caractères, à l’impression (par défaut&#xa0;: 9 pour une ou deux colonnes)</translation>
    </message>
    <message>
        <source>With $…$ for mathematics; empty for none</source>
        <translation>Avec $…$ pour les mathématiques&#xa0;; vide pour aucun</translation>
    </message>
    <message>
        <source>the horizontal axis</source>
        <translation>l’axe horizontal</translation>
    </message>
    <message>
        <source>the vertical axis</source>
        <translation>l’axe vertical</translation>
    </message>
    <message>
        <source>a map&apos;s colours or a third axis</source>
        <translation>l’échelle de couleurs d’une carte ou du troisième axe</translation>
    </message>
    <message>
        <source>The label of %1</source>
        <translation>Le libellé de %1</translation>
    </message>
    <message>
        <source>Its range, in the unit that it shows</source>
        <translation>Son intervalle, dans l’unité qu’il affiche</translation>
    </message>
    <message>
        <source>Its ticks</source>
        <translation>Ses graduations</translation>
    </message>
    <message>
        <source>The axes that have a log scale; no-y gives one an even scale</source>
        <translation>Les axes en échelle logarithmique&#xa0;; no-y remet un axe en échelle linéaire</translation>
    </message>
    <message>
        <source>Where the legend goes: %1</source>
        <translation>La position de la légende&#xa0;: %1</translation>
    </message>
    <message>
        <source>Other words for the legend&apos;s Nth entry; may be repeated</source>
        <translation>Un autre texte pour la Nième entrée de la légende&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>A theory curve of the horizontal axis and the keys, with an optional # LABEL</source>
        <translation>Une courbe théorique, fonction de l’axe horizontal et des clés, suivie au besoin de # LIBELLÉ</translation>
    </message>
    <message>
        <source>A horizontal line at a number or a formula, likewise</source>
        <translation>Une droite horizontale donnée par un nombre ou une formule, de même</translation>
    </message>
    <message>
        <source>A vertical one</source>
        <translation>Une droite verticale</translation>
    </message>
    <message>
        <source>A note at a point of the data</source>
        <translation>Une note en un point des données</translation>
    </message>
    <message>
        <source>An arrow from the first point to the second</source>
        <translation>Une flèche du premier point vers le second</translation>
    </message>
    <message>
        <source>What to leave off: %1</source>
        <translation>Les éléments à omettre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name a scene&apos;s masses, lengths and angles</source>
        <translation>Nommer les masses, les longueurs et les angles d’une scène</translation>
    </message>
    <message>
        <source>Letter the panels (a), (b), …</source>
        <translation>Repérer les panneaux par (a), (b), …</translation>
    </message>
    <message>
        <source>Add the values that the result rests on</source>
        <translation>Ajouter les valeurs sur lesquelles repose le résultat</translation>
    </message>
    <message>
        <source>Also write the figure&apos;s numbers as CSV</source>
        <translation>Écrire aussi les nombres de la figure en CSV</translation>
    </message>
    <message>
        <source>an animation has no table</source>
        <translation>une animation n’a pas de tableau</translation>
    </message>
    <message>
        <source>the size is in pixels</source>
        <translation>la taille est en pixels</translation>
    </message>
    <message>
        <source>--%1 needs a file of its own, such as numbers.csv</source>
        <translation>--%1 demande son propre fichier, par exemple nombres.csv</translation>
    </message>
    <message>
        <source>figure needs a file to write, such as -o sheet.pdf</source>
        <translation>figure demande un fichier à écrire, par exemple -o planche.pdf</translation>
    </message>
    <message>
        <source>this sheet has only studies, so nothing on it moves</source>
        <translation>cette planche n’a que des études, donc rien n’y bouge</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Which of the file&apos;s sheets, counting from 1 (default: 1)</source>
        <translation>Laquelle des planches du fichier, en comptant à partir de 1 (par défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .gif, .mp4, or .csv for its numbers</source>
        <translation>Le fichier à écrire&#xa0;: .png, .svg, .pdf, .gif, .mp4, ou .csv pour ses nombres</translation>
    </message>
    <message>
        <source>Draws a sheet of several figures that was laid out in the window.</source>
        <translation>Dessine une planche de plusieurs figures composée dans la fenêtre.</translation>
    </message>
    <message>
        <source>the window cannot be a panel</source>
        <translation>la fenêtre ne peut pas être un panneau</translation>
    </message>
    <message>
        <source>%1 rows of %2 have no room for %3 panels</source>
        <translation>%1 lignes de %2 n’ont pas de place pour %3 panneaux</translation>
    </message>
    <message>
        <source>the window is drawn as it is</source>
        <translation>la fenêtre est dessinée telle quelle</translation>
    </message>
    <message>
        <source>a sheet has from 1 to %1 panels</source>
        <translation>une planche a de 1 à %1 panneaux</translation>
    </message>
    <message>
        <source>it is for --panels</source>
        <translation>elle sert avec --panels</translation>
    </message>
    <message>
        <source>Several views on one sheet</source>
        <translation>Plusieurs vues sur une même planche</translation>
    </message>
    <message>
        <source>How the panels stand (default: as suits the size)</source>
        <translation>La disposition des panneaux (par défaut&#xa0;: selon la taille)</translation>
    </message>
    <message>
        <source>%1 has names and not numbers, so it takes no range, log scale or ticks</source>
        <translation>%1 porte des noms et non des nombres, donc n’accepte ni intervalle, ni échelle logarithmique, ni graduations</translation>
    </message>
    <message>
        <source>a log scale cannot have ticks in multiples of π</source>
        <translation>une échelle logarithmique ne peut pas être graduée en multiples de π</translation>
    </message>
    <message>
        <source>a range must end above its beginning</source>
        <translation>un intervalle doit finir au-dessus de son début</translation>
    </message>
    <message>
        <source>%1 is on a log scale, so its range must begin above 0</source>
        <translation>%1 est en échelle logarithmique, donc son intervalle doit commencer au-dessus de 0</translation>
    </message>
    <message>
        <source>a range must lie within ±1e100, and its ends must differ within their first 12 digits and by more than 1e-100</source>
        <translation>un intervalle doit tenir dans ±1e100, et ses bornes doivent différer dans leurs 12 premiers chiffres et de plus de 1e-100</translation>
    </message>
    <message>
        <source>a figure has at most %1 each of lines, notes and names in its legend</source>
        <translation>une figure a au plus %1 lignes, autant de notes et autant de noms dans sa légende</translation>
    </message>
    <message>
        <source>a scene has no axes, so it takes no labels, ranges, curves or lines</source>
        <translation>une scène n’a pas d’axes, donc n’accepte ni libellés, ni intervalles, ni courbes, ni droites</translation>
    </message>
    <message>
        <source>curves, lines and notes need a flat figure, and this one is in 3-D</source>
        <translation>les courbes, les droites et les notes demandent une figure plane, et celle-ci est en 3D</translation>
    </message>
    <message>
        <source>only a map or a 3-D chart has a third axis</source>
        <translation>seuls une carte et un graphique en 3D ont un troisième axe</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Une colonne</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Deux colonnes</translation>
    </message>
    <message>
        <source>A4, upright</source>
        <translation>A4, portrait</translation>
    </message>
    <message>
        <source>A4, on its side</source>
        <translation>A4, paysage</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositive</translation>
    </message>
    <message>
        <source>expected WIDTHxHEIGHT, such as 1280x720 or 8.5x6cm, or one of %1, but got %2</source>
        <translation>LARGEURxHAUTEUR attendu, comme 1280x720 ou 8.5x6cm, ou l’un de %1, mais %2 trouvé</translation>
    </message>
    <message>
        <source>the width and the height need the same unit, as in 8.5x6cm</source>
        <translation>la largeur et la hauteur doivent avoir la même unité, comme dans 8.5x6cm</translation>
    </message>
    <message>
        <source>type has from %1 to %2 points, not %3</source>
        <translation>les caractères ont de %1 à %2 points, et non %3</translation>
    </message>
    <message>
        <source>a figure has from 1 to 200 cm a side, not %1 cm</source>
        <translation>une figure a de 1 à 200 cm de côté, et non %1 cm</translation>
    </message>
    <message>
        <source>expected a formula on one line</source>
        <translation>une formule sur une seule ligne est attendue</translation>
    </message>
    <message>
        <source>a curve is worked out from %1 and the keys, and %2 is neither</source>
        <translation>une courbe se calcule à partir de %1 et des clés, et %2 n’en fait pas partie</translation>
    </message>
    <message>
        <source>a line is worked out from the keys, and %1 is none</source>
        <translation>une droite se calcule à partir des clés, et %1 n’en est pas une</translation>
    </message>
    <message>
        <source>%1 has names and not numbers, so no formula can give it</source>
        <translation>%1 porte des noms et non des nombres, donc aucune formule ne peut le donner</translation>
    </message>
    <message>
        <source>x has two readings here: write %1 for the horizontal axis, or x(0) for the key</source>
        <translation>x a ici deux lectures&#xa0;: écrivez %1 pour l’axe horizontal, ou x(0) pour la clé</translation>
    </message>
    <message>
        <source>%1 is hidden</source>
        <translation>%1 est masqué</translation>
    </message>
    <message>
        <source>%1 has no single value in this figure</source>
        <translation>%1 n’a pas de valeur unique dans cette figure</translation>
    </message>
    <message>
        <source>a panel is one scene, one chart or one study</source>
        <translation>un panneau est une scène, un graphique ou une étude</translation>
    </message>
    <message>
        <source>there may be at most %1 sheets</source>
        <translation>il peut y avoir au plus %1 planches</translation>
    </message>
    <message>
        <source>A command cannot hold %1. Save the document or export a PNG, and run &quot;chaoslab study FILE&quot;.</source>
        <translation>Une commande ne peut pas contenir %1. Enregistrez le document ou exportez un PNG, puis lancez «&#xa0;chaoslab study FICHIER&#xa0;».</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>résidu</translation>
    </message>
    <message>
        <source>a field does not hold a number that will do</source>
        <translation>un champ ne contient pas un nombre acceptable</translation>
    </message>
    <message>
        <source>Computing its studies: %1%</source>
        <translation>Calcul de ses études&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>Computing the run…</source>
        <translation>Calcul du mouvement…</translation>
    </message>
    <message>
        <source>at this size the figure has no room for %1. Make it larger, or its type smaller</source>
        <translation>à cette taille, la figure n’a pas de place pour %1. Agrandissez-la, ou réduisez ses caractères</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>Corps du texte</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>the window has a size in pixels, and its own type and colours</source>
        <translation>la fenêtre a une taille en pixels, et ses propres caractères et couleurs</translation>
    </message>
    <message>
        <source>at %1 dpi this size has %2 × %3 pixels, and the limit is %4 a side</source>
        <translation>à %1 ppp, cette taille fait %2 × %3 pixels, et la limite est de %4 par côté</translation>
    </message>
    <message>
        <source>a range needs both its ends</source>
        <translation>un intervalle demande ses deux bornes</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Théorie</translation>
    </message>
    <message>
        <source>a place needs both its coordinates</source>
        <translation>une position demande ses deux coordonnées</translation>
    </message>
    <message>
        <source>a note needs a text or an arrow</source>
        <translation>une note demande un texte ou une flèche</translation>
    </message>
    <message>
        <source>fitted up to here</source>
        <translation>ajusté jusqu’ici</translation>
    </message>
    <message>
        <source>%1 (not determined)</source>
        <translation>%1 (indéterminé)</translation>
    </message>
    <message>
        <source>RMS of %1: %2</source>
        <translation>Écart quadratique de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the label of an axis</source>
        <translation>le libellé d’un axe</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>une note</translation>
    </message>
    <message>
        <source>Theory %1</source>
        <translation>Théorie %1</translation>
    </message>
    <message>
        <source>%1 is drawn with %2, and the study has other values.</source>
        <translation>%1 est tracé avec %2, alors que l’étude a d’autres valeurs.</translation>
    </message>
    <message>
        <source>%1 is not drawn: %2</source>
        <translation>%1 n’est pas tracé&#xa0;: %2</translation>
    </message>
    <message>
        <source>The data lie outside the chosen range.</source>
        <translation>Les données sont hors de l’intervalle choisi.</translation>
    </message>
    <message>
        <source>%1 lies outside the axes, and cannot be seen.</source>
        <translation>%1 est hors des axes, et ne se voit pas.</translation>
    </message>
    <message>
        <source>An arrow</source>
        <translation>Une flèche</translation>
    </message>
    <message>
        <source>its values</source>
        <translation>ses valeurs</translation>
    </message>
    <message>
        <source>its title</source>
        <translation>son titre</translation>
    </message>
    <message>
        <source>its warnings</source>
        <translation>ses avertissements</translation>
    </message>
    <message>
        <source>its caption</source>
        <translation>sa légende détaillée</translation>
    </message>
    <message>
        <source>its plot</source>
        <translation>son graphique</translation>
    </message>
    <message>
        <source>its legend</source>
        <translation>sa légende</translation>
    </message>
    <message>
        <source>the run</source>
        <translation>le mouvement</translation>
    </message>
    <message>
        <source>%1 has diverged, and is not drawn to the end.</source>
        <translation>%1 a divergé, et n’est pas tracé jusqu’au bout.</translation>
    </message>
    <message>
        <source>After t = %1 the motion is only a typical one.</source>
        <translation>Après t = %1, le mouvement n’est plus qu’un mouvement typique.</translation>
    </message>
    <message>
        <source>its read-outs</source>
        <translation>ses valeurs affichées</translation>
    </message>
    <message>
        <source>its scene</source>
        <translation>sa scène</translation>
    </message>
    <message>
        <source>This scene has no masses, lengths or angles to name.</source>
        <translation>Cette scène n’a ni masses, ni longueurs, ni angles à nommer.</translation>
    </message>
    <message>
        <source>all its panels</source>
        <translation>tous ses panneaux</translation>
    </message>
    <message>
        <source>Still computing…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Print: black on white</source>
        <translation>Impression&#xa0;: noir sur blanc</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>il y a plus de %1 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>it ends where something more is expected</source>
        <translation>il manque quelque chose à la fin</translation>
    </message>
    <message>
        <source>the command %1 is not known</source>
        <translation>la commande %1 est inconnue</translation>
    </message>
    <message>
        <source>Computed at %1 values.</source>
        <translation>Calculé pour %1 valeurs.</translation>
    </message>
    <message>
        <source>--%1 needs a value: %2</source>
        <translation>--%1 demande une valeur&#xa0;: %2</translation>
    </message>
    <message>
        <source>pixels are whole numbers, and a length needs its unit, as in 8.5x6cm</source>
        <translation>les pixels sont des nombres entiers, et une longueur demande son unité, comme dans 8.5x6cm</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 à côté de %2</translation>
    </message>
    <message>
        <source>The residuals are left off, as the figure is too low for them.</source>
        <translation>Les résidus sont omis, car la figure n’est pas assez haute.</translation>
    </message>
    <message>
        <source>%1 has no value that these axes can show.</source>
        <translation>%1 n’a aucune valeur que ces axes puissent montrer.</translation>
    </message>
    <message>
        <source>No font on this computer has %1, so it is drawn as a box.</source>
        <translation>Aucune police de cet ordinateur ne contient %1, qui est donc dessiné comme une case.</translation>
    </message>
    <message>
        <source>The energy bar is left off, as the scene is too small for it.</source>
        <translation>La barre d’énergie est omise, car la scène est trop petite.</translation>
    </message>
    <message>
        <source>%1. Give %2 if %3, or %4 if %5</source>
        <translation>%1. Donnez %2 si %3, ou %4 si %5</translation>
    </message>
    <message>
        <source>%1 (see %2)</source>
        <translation>%1 (voir %2)</translation>
    </message>
    <message>
        <source>Which of the file&apos;s runs, tracks or sheets, counted from 1</source>
        <translation>Lequel des essais, suivis ou feuilles du fichier, à partir de 1</translation>
    </message>
    <message>
        <source>The first row to use, by the file&apos;s time from its first row</source>
        <translation>La première ligne à utiliser, par le temps du fichier depuis sa première ligne</translation>
    </message>
    <message>
        <source>The last row to use, by the same time</source>
        <translation>La dernière ligne à utiliser, par le même temps</translation>
    </message>
    <message>
        <source>Frames or rows a second; it overrules the file&apos;s own times</source>
        <translation>Images ou lignes par seconde&#xa0;; l’emporte sur les temps du fichier</translation>
    </message>
    <message>
        <source>The unit of times for which the file gives none</source>
        <translation>L’unité des temps pour lesquels le fichier n’en donne pas</translation>
    </message>
    <message>
        <source>The least confidence, from 0 to 1, at which a tracker&apos;s mark is used</source>
        <translation>La confiance minimale, de 0 à 1, pour qu’un pointage soit utilisé</translation>
    </message>
    <message>
        <source>there is no run %1: the last is number %2</source>
        <translation>il n’y a pas d’essai %1&#xa0;: le dernier porte le numéro %2</translation>
    </message>
    <message>
        <source>The data can hardly tell %1 apart: a change in one is nearly made up for by another. Measure one of them, and hold it fixed.</source>
        <translation>Les données distinguent à peine %1&#xa0;: un changement de l’un est presque compensé par un autre. Mesurez l’un d’eux, et fixez-le.</translation>
    </message>
    <message>
        <source>%1 is far from the usual %2. It rests on the lengths and the times, so check those, and the scale and frame rate of a video.</source>
        <translation>%1 est loin des %2 habituels. Il repose sur les longueurs et les temps&#xa0;: vérifiez-les, ainsi que l’échelle et la cadence d’une vidéo.</translation>
    </message>
    <message>
        <source>The measured %1 is off the model&apos;s by about %2 throughout. Check its zero.</source>
        <translation>La mesure de %1 s’écarte du modèle d’environ %2 d’un bout à l’autre. Vérifiez son zéro.</translation>
    </message>
    <message>
        <source>The fit is poor: the model does not follow the measured %1. Set more values free, the starting values among them, and check the data&apos;s units, origin and sense.</source>
        <translation>L’ajustement est médiocre&#xa0;: le modèle ne suit pas la mesure de %1. Libérez davantage de valeurs, dont celles de départ, et vérifiez les unités, l’origine et le sens des données.</translation>
    </message>
    <message>
        <source>The fit is poor: the residuals of %1 are up to %2% of the motion itself. The model lacks something, or a value that is held is wrong.</source>
        <translation>L’ajustement est médiocre&#xa0;: les résidus de %1 atteignent %2 % du mouvement lui-même. Il manque quelque chose au modèle, ou une valeur fixée est fausse.</translation>
    </message>
    <message>
        <source>The residuals of %1 show a pattern. The uncertainties allow for noise that lingers, but not for something that the model lacks.</source>
        <translation>Les résidus de %1 ont une structure. Les incertitudes tiennent compte d’un bruit qui persiste, mais pas de ce qui manquerait au modèle.</translation>
    </message>
    <message>
        <source>The fit is poor: the model follows the data only until t = %1 of %2, and not closely. The values and residuals are for that part.</source>
        <translation>L’ajustement est médiocre&#xa0;: le modèle ne suit les données que jusqu’à t = %1 sur %2, et de loin. Les valeurs et les résidus portent sur cette partie.</translation>
    </message>
    <message>
        <source>As imported: %1.</source>
        <translation>À l’importation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>no point mass is marked in this Tracker project</source>
        <translation>aucune masse ponctuelle n’est pointée dans ce projet Tracker</translation>
    </message>
    <message>
        <source>this Tracker project has too many point masses</source>
        <translation>ce projet Tracker a trop de masses ponctuelles</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB</source>
        <translation>décompressé, il dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>the workbook is damaged</source>
        <translation>le classeur est endommagé</translation>
    </message>
    <message>
        <source>it is damaged, has a password, or is no workbook. Save the table as .xlsx or CSV</source>
        <translation>il est endommagé, protégé par un mot de passe, ou n’est pas un classeur. Enregistrez le tableau en .xlsx ou en CSV</translation>
    </message>
    <message>
        <source>it is damaged at line %1 of its XML: %2</source>
        <translation>il est endommagé à la ligne %1 de son XML&#xa0;: %2</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: %1</source>
        <translation>l’archive ne peut pas être décompressée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 in the archive is damaged</source>
        <translation>%1 est endommagé dans l’archive</translation>
    </message>
    <message>
        <source>the angles have no unit, and are taken to be in radians</source>
        <translation>les angles n’ont pas d’unité, et sont pris en radians</translation>
    </message>
    <message>
        <source>they reach %1</source>
        <translation>ils atteignent %1</translation>
    </message>
    <message>
        <source>the angles have no unit, and the motion does not show which it is</source>
        <translation>les angles n’ont pas d’unité, et le mouvement ne dit pas laquelle</translation>
    </message>
    <message>
        <source>the motion shows that the angle %1 is straight down, so that is taken as 0</source>
        <translation>le mouvement montre que l’angle %1 est la verticale vers le bas, qui est donc pris pour 0</translation>
    </message>
    <message>
        <source>the column %1 is not the rate at which the marker turns, and is left out</source>
        <translation>la colonne %1 n’est pas la vitesse à laquelle tourne le repère, et elle est laissée de côté</translation>
    </message>
    <message>
        <source>the markers give %1</source>
        <translation>les repères donnent %1</translation>
    </message>
    <message>
        <source>the markers have no scale, so they give %1 only if %2 is really %3</source>
        <translation>les repères n’ont pas d’échelle, et ne donnent %1 que si %2 vaut vraiment %3</translation>
    </message>
    <message>
        <source>in %1 of %2 rows the tracker&apos;s confidence is below %3, and those marks are left out</source>
        <translation>dans %1 lignes sur %2, la confiance du suivi est inférieure à %3, et ces pointages sont laissés de côté</translation>
    </message>
    <message>
        <source>the record lasts %1</source>
        <translation>l’enregistrement dure %1</translation>
    </message>
    <message>
        <source>they count frames</source>
        <translation>ils comptent des images</translation>
    </message>
    <message>
        <source>the column %1 has another zero or unit than %2, which is taken from the marker instead</source>
        <translation>la colonne %1 a un autre zéro ou une autre unité que %2, qui est donc tiré du repère</translation>
    </message>
    <message>
        <source>the file holds %1 runs, and this is number %2</source>
        <translation>le fichier contient %1 essais, et voici le numéro %2</translation>
    </message>
    <message>
        <source>no column holds the time</source>
        <translation>aucune colonne ne contient le temps</translation>
    </message>
    <message>
        <source>the times are rounded so far that they repeat, and are spaced evenly, %1 apart</source>
        <translation>les temps sont arrondis au point de se répéter, et sont espacés régulièrement de %1</translation>
    </message>
    <message>
        <source>the file&apos;s own times have %1 rows a second, and are replaced by the %2 that were given</source>
        <translation>les temps du fichier ont %1 lignes par seconde, et sont remplacés par les %2 qui ont été donnés</translation>
    </message>
    <message>
        <source>line %1: the time goes back from %2 to %3. Put the rows of each run in order of time</source>
        <translation>ligne %1&#xa0;: le temps recule de %2 à %3. Rangez les lignes de chaque essai dans l’ordre du temps</translation>
    </message>
    <message>
        <source>no row lies between %1 and %2. The rows go from %3 to %4</source>
        <translation>aucune ligne ne se trouve entre %1 et %2. Les lignes vont de %3 à %4</translation>
    </message>
    <message>
        <source>the rest before the release is left out, and t counts from %1 in the file</source>
        <translation>le repos avant le lâcher est laissé de côté, et t compte à partir de %1 dans le fichier</translation>
    </message>
    <message>
        <source>these are the file&apos;s rows from %1 to %2</source>
        <translation>ce sont les lignes du fichier de %1 à %2</translation>
    </message>
    <message>
        <source>some dates in the column %1 begin with the day, and others with the month</source>
        <translation>certaines dates de la colonne %1 commencent par le jour, et d’autres par le mois</translation>
    </message>
    <message>
        <source>the column %1 is read as minutes and seconds. For hours and minutes, add (hh:mm) to its name</source>
        <translation>la colonne %1 est lue en minutes et secondes. Pour des heures et minutes, ajoutez (hh:mm) à son nom</translation>
    </message>
    <message>
        <source>line %1: the number %3 in the column %2 is too large</source>
        <translation>ligne %1&#xa0;: le nombre %3 de la colonne %2 est trop grand</translation>
    </message>
    <message>
        <source>it is an OpenDocument file. Save it as .xlsx or CSV, or copy its cells and paste them into the window</source>
        <translation>c’est un fichier OpenDocument. Enregistrez-le en .xlsx ou en CSV, ou copiez ses cellules et collez-les dans la fenêtre</translation>
    </message>
    <message>
        <source>there is no table in it</source>
        <translation>il ne contient aucun tableau</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 runs</source>
        <translation>il dépasse la limite de %1 essais</translation>
    </message>
    <message>
        <source>Fitted: t = 0 to %1, of %2</source>
        <translation>Ajusté&#xa0;: t = 0 à %1, sur %2</translation>
    </message>
    <message>
        <source>Fitted: t = 0 to %1</source>
        <translation>Ajusté&#xa0;: t = 0 à %1</translation>
    </message>
    <message>
        <source>The rows to use, by the time from the file&apos;s first row. You can also drag across the plot.</source>
        <translation>Les lignes à utiliser, par le temps depuis la première ligne du fichier. Vous pouvez aussi glisser sur le graphique.</translation>
    </message>
    <message>
        <source>With this, the time is counted in frames or rows, whatever the file says.</source>
        <translation>Avec elle, le temps est compté en images ou en lignes, quoi qu’en dise le fichier.</translation>
    </message>
    <message>
        <source>In metres if the table has a unit of length, and otherwise in its own numbers. Leave it empty to have it worked out from the track.</source>
        <translation>En mètres si le tableau a une unité de longueur, et sinon dans ses propres nombres. Laissez vide pour le déduire de la trajectoire.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Marks of which the tracker is less sure, from 0 to 1, are left out.</source>
        <translation>Les pointages dont le suivi est moins sûr, de 0 à 1, sont laissés de côté.</translation>
    </message>
    <message>
        <source>the start in %1 is read from the first rows with their noise, and is not free</source>
        <translation>le départ en %1 est lu dans les premières lignes avec leur bruit, et n’est pas libre</translation>
    </message>
    <message>
        <source>the times have no unit, and seem too slow for seconds</source>
        <translation>les temps n’ont pas d’unité, et semblent trop lents pour des secondes</translation>
    </message>
    <message>
        <source>marks that are far from where the arm could be leave gaps in %1: %2 of them</source>
        <translation>des pointages éloignés de toute position possible du bras laissent des lacunes dans %1&#xa0;: il y en a %2</translation>
    </message>
    <message>
        <source>its quantities seem to stand in rows. Each should be a column, and each moment a row</source>
        <translation>ses grandeurs semblent rangées en lignes. Chacune doit être une colonne, et chaque instant une ligne</translation>
    </message>
    <message>
        <source>the column %1 counts frames, so give the frame rate</source>
        <translation>la colonne %1 compte des images&#xa0;: donnez la cadence</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>À côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected KEY=FROM:TO, as in g=1:20</source>
        <translation>KEY=FROM:TO est attendu, comme dans g=1:20</translation>
    </message>
    <message>
        <source>handouts needs a folder to make, such as -o class, and either --students or --names</source>
        <translation>handouts demande un dossier à créer, tel que -o classe, et soit --students, soit --names</translation>
    </message>
    <message>
        <source>the source hides no value; name one, as in --hide g=1:20</source>
        <translation>la source ne masque aucune valeur&#xa0;; nommez-en une, comme dans --hide g=1:20</translation>
    </message>
    <message>
        <source>The answers are in %1.</source>
        <translation>Les réponses sont dans %1.</translation>
    </message>
    <message>
        <source>The folder to make; the answers go beside it, into FOLDER-answers.csv</source>
        <translation>Le dossier à créer&#xa0;; les réponses vont à côté, dans FOLDER-answers.csv</translation>
    </message>
    <message>
        <source>Gives each student a copy with other hidden values, and the teacher the answers.</source>
        <translation>Donne à chaque élève une copie aux valeurs masquées différentes, et à l’enseignant les réponses.</translation>
    </message>
    <message>
        <source>How many numbered copies to make</source>
        <translation>Le nombre de copies numérotées à créer</translation>
    </message>
    <message>
        <source>A copy for each of these names</source>
        <translation>Une copie pour chacun de ces noms</translation>
    </message>
    <message>
        <source>Hide a value, and draw it from this range (default: a quarter either way)</source>
        <translation>Masquer une valeur, et la tirer dans cette plage (par défaut&#xa0;: un quart en plus ou en moins)</translation>
    </message>
    <message>
        <source>The same seed gives the same values</source>
        <translation>La même graine donne les mêmes valeurs</translation>
    </message>
    <message>
        <source>worksheet needs a PDF file to write, such as -o worksheet.pdf</source>
        <translation>worksheet demande un fichier PDF à écrire, tel que -o fiche.pdf</translation>
    </message>
    <message>
        <source>Prints a lesson as a worksheet, or as its answer key.</source>
        <translation>Imprime une leçon sous forme de fiche d’activité, ou son corrigé.</translation>
    </message>
    <message>
        <source>Print the answer key, with the teacher&apos;s note</source>
        <translation>Imprimer le corrigé, avec la note pour l’enseignant</translation>
    </message>
    <message>
        <source>The size of the pages</source>
        <translation>Le format des pages</translation>
    </message>
    <message>
        <source>The PDF file to write</source>
        <translation>Le fichier PDF à écrire</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>Élève %1</translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, so that no class loses its answers</source>
        <translation>%1 existe déjà&#xa0;; choisissez un autre nom, pour qu’aucune classe ne perde ses réponses</translation>
    </message>
    <message>
        <source>only a parameter or a start can follow the main run, and %1 is neither</source>
        <translation>seuls un paramètre ou une valeur initiale peuvent suivre la simulation principale, et %1 n’est ni l’un ni l’autre</translation>
    </message>
    <message>
        <source>the main run has no %1 for the second scene to follow</source>
        <translation>la simulation principale n’a pas de %1 que la seconde scène puisse suivre</translation>
    </message>
    <message>
        <source>only a lesson, with &quot;steps&quot;, can have this</source>
        <translation>seule une leçon, avec &quot;steps&quot;, peut avoir ceci</translation>
    </message>
    <message>
        <source>the range of %1 is too narrow to give every student another value</source>
        <translation>la plage de %1 est trop étroite pour donner à chaque élève une valeur différente</translation>
    </message>
    <message>
        <source>this is a student&apos;s copy; make copies from the teacher&apos;s own file</source>
        <translation>ceci est la copie d’un élève&#xa0;; créez les copies à partir du fichier de l’enseignant</translation>
    </message>
    <message>
        <source>nothing is hidden yet; first choose Measure → Hide and lock values</source>
        <translation>rien n’est encore masqué&#xa0;; choisissez d’abord Mesure → Masquer et verrouiller des valeurs</translation>
    </message>
    <message>
        <source>a class has from 1 to %1 students</source>
        <translation>une classe compte de 1 à %1 élèves</translation>
    </message>
    <message>
        <source>the range of %1 must go from a lower value to a higher one</source>
        <translation>la plage de %1 doit aller d’une valeur à une valeur plus grande</translation>
    </message>
    <message>
        <source>Within %1% of the hidden value</source>
        <translation>Valeur masquée trouvée à %1&#xa0;% près</translation>
    </message>
    <message>
        <source>More than 25% off</source>
        <translation>Plus de 25&#xa0;% d’écart</translation>
    </message>
    <message>
        <source>darker: strays longer</source>
        <translation>plus sombre&#xa0;: erre plus longtemps</translation>
    </message>
    <message>
        <source>there is no colour or style %1</source>
        <translation>il n’y a pas de couleur ni de style %1</translation>
    </message>
    <message>
        <source>a label shows the comment on its line, as in draw label (0, 1) # North</source>
        <translation>un libellé affiche le commentaire de sa ligne, comme dans draw label (0, 1) # Nord</translation>
    </message>
    <message>
        <source>a curve needs a range, as in draw curve (s, s^2) for s in -1..1</source>
        <translation>une courbe demande une plage, comme dans draw curve (s, s^2) for s in -1..1</translation>
    </message>
    <message>
        <source>the range of a curve cannot depend on %1 itself</source>
        <translation>la plage d’une courbe ne peut pas dépendre de %1 lui-même</translation>
    </message>
    <message>
        <source>Lesson %1 · %2 min</source>
        <translation>Leçon %1 · %2&#xa0;min</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>À vous de prévoir</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>**Length.** About %1 min.</source>
        <translation>**Durée.** Environ %1&#xa0;min.</translation>
    </message>
    <message>
        <source>**The usual misconception.** %1</source>
        <translation>**L’idée fausse habituelle.** %1</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Pour l’enseignant</translation>
    </message>
    <message>
        <source>What I saw:</source>
        <translation>Ce que j’ai observé&#xa0;:</translation>
    </message>
    <message>
        <source>My prediction, and why:</source>
        <translation>Ma prévision, et pourquoi&#xa0;:</translation>
    </message>
    <message>
        <source>only a lesson prints as a worksheet, and this has no steps</source>
        <translation>seule une leçon s’imprime en fiche d’activité, et ceci n’a pas d’étapes</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1&#xa0;: corrigé</translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation>%1&#xa0;: fiche d’activité</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Number of students</source>
        <translation>Nombre d’élèves</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, de</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, à</translation>
    </message>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (a divergé)</translation>
    </message>
    <message>
        <source>(The rest is too long to show.)</source>
        <translation>(La suite est trop longue pour être affichée.)</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Le pendule double</translation>
    </message>
    <message>
        <source>chaos, butterfly effect, sensitive dependence, Lyapunov exponent, Poincaré section, KAM tori, normal modes, Hamiltonian, Lagrangian, fractal</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, effet papillon, sensibilité aux conditions initiales, exposant de Lyapunov, section de Poincaré, tores KAM, modes propres, hamiltonien, lagrangien, fractale</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>La roue à eau</translation>
    </message>
    <message>
        <source>chaos, Malkus, Lorenz, bifurcation, strange attractor, reversals</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, Malkus, Lorenz, bifurcation, attracteur étrange, inversions</translation>
    </message>
    <message>
        <source>map, discrete time, game</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>application, temps discret, jeu</translation>
    </message>
    <message>
        <source>chaos, strange attractor, butterfly effect, Hopf bifurcation, pitchfork, return map, Lyapunov exponent, fractal dimension, convection</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, attracteur étrange, effet papillon, bifurcation de Hopf, fourche, application de premier retour, exposant de Lyapunov, dimension fractale, convection</translation>
    </message>
    <message>
        <source>Swings and modes</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Oscillations et modes</translation>
    </message>
    <message>
        <source>One bob on a rod: a clock for small swings, and slower for large ones.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Une boule au bout d’une tige&#xa0;: une horloge aux petites amplitudes, qui retarde aux grandes.</translation>
    </message>
    <message>
        <source>harmonic oscillator, small-angle approximation, period, phase portrait, separatrix, stability, fixed point, damping</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>oscillateur harmonique, approximation des petits angles, période, portrait de phase, séparatrice, stabilité, point fixe, amortissement</translation>
    </message>
    <message>
        <source>Period against amplitude</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Période selon l’amplitude</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Une oscillation plus ample dure-t-elle plus longtemps&#xa0;?</translation>
    </message>
    <message>
        <source>Period against length</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Période selon la longueur</translation>
    </message>
    <message>
        <source>How does the period grow with the length?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Comment la période croît-elle avec la longueur&#xa0;?</translation>
    </message>
    <message>
        <source>Continuation in the damping</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Continuation selon l’amortissement</translation>
    </message>
    <message>
        <source>Does the damping change where it can rest?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>L’amortissement change-t-il les positions d’équilibre&#xa0;?</translation>
    </message>
    <message>
        <source>Two pendulums that hand their energy to and fro through a weak spring.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Deux pendules qui se passent leur énergie par un ressort souple.</translation>
    </message>
    <message>
        <source>coupled oscillators, normal modes, beats, superposition, spectrum</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>oscillateurs couplés, modes propres, battements, superposition, spectre</translation>
    </message>
    <message>
        <source>Period of the faster mode</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Période du mode rapide</translation>
    </message>
    <message>
        <source>How much does the spring hurry the faster mode?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>De combien le ressort accélère-t-il le mode rapide&#xa0;?</translation>
    </message>
    <message>
        <source>A bob on a spring, which trades bouncing for swinging.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Une boule au bout d’un ressort, qui passe du rebond à l’oscillation.</translation>
    </message>
    <message>
        <source>elastic pendulum, parametric resonance, normal modes, Poincaré section, KAM tori, Lagrangian, chaos</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>pendule élastique, résonance paramétrique, modes propres, section de Poincaré, tores KAM, lagrangien, chaos</translation>
    </message>
    <message>
        <source>Resonance of the swing</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Résonance de l’oscillation</translation>
    </message>
    <message>
        <source>For which spring does a bounce turn into a swing?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quel ressort le rebond devient-il une oscillation&#xa0;?</translation>
    </message>
    <message>
        <source>Three arms, as points or rigid bodies: three modes when gentle, and chaos when lifted.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Trois bras, masses ponctuelles ou solides&#xa0;: trois modes en douceur, et le chaos de plus haut.</translation>
    </message>
    <message>
        <source>chaos, normal modes, Lagrangian, Lyapunov exponent, fit</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, modes propres, lagrangien, exposant de Lyapunov, ajustement</translation>
    </message>
    <message>
        <source>Exponent against the start</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Exposant selon le départ</translation>
    </message>
    <message>
        <source>From how high is it chaotic?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>À partir de quelle hauteur est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>Drives and cycles</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Excitations et cycles</translation>
    </message>
    <message>
        <source>chaos, period doubling, bifurcation diagram, Feigenbaum, universality, Poincaré section, strange attractor, basins, resonance</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, doublement de période, diagramme de bifurcation, Feigenbaum, universalité, section de Poincaré, attracteur étrange, bassins, résonance</translation>
    </message>
    <message>
        <source>A driven mass on a spring that is not linear: resonance that jumps, and chaos in two wells.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Une masse excitée sur un ressort non linéaire&#xa0;: une résonance à sauts, et le chaos dans deux puits.</translation>
    </message>
    <message>
        <source>chaos, nonlinear resonance, hysteresis, double well, fold bifurcation, Poincaré section, strange attractor, Ueda, basins</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, résonance non linéaire, hystérésis, double puits, bifurcation nœud-col, pli, section de Poincaré, attracteur étrange, Ueda, bassins</translation>
    </message>
    <message>
        <source>What happens as the drive grows?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Que se passe-t-il quand l’excitation augmente&#xa0;?</translation>
    </message>
    <message>
        <source>Resonance of a stiffening spring</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Résonance d’un ressort qui se raidit</translation>
    </message>
    <message>
        <source>Does the response depend on which way the frequency goes?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>La réponse dépend-elle du sens dans lequel varie la pulsation&#xa0;?</translation>
    </message>
    <message>
        <source>Exponent against the drive</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Exposant selon l’excitation</translation>
    </message>
    <message>
        <source>For which drive is it chaotic?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quelle excitation est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>A circuit that feeds small swings and damps large ones, and so keeps a rhythm of its own.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Un circuit qui amplifie les petites oscillations et amortit les grandes, et garde ainsi son propre rythme.</translation>
    </message>
    <message>
        <source>limit cycle, Hopf bifurcation, relaxation oscillation, phase portrait, nullclines, stiff</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>cycle limite, bifurcation de Hopf, oscillation de relaxation, portrait de phase, isoclines nulles, raide</translation>
    </message>
    <message>
        <source>Period against the feedback</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Période selon la rétroaction</translation>
    </message>
    <message>
        <source>How does the rhythm slow down as the feedback grows?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Comment le rythme ralentit-il quand la rétroaction augmente&#xa0;?</translation>
    </message>
    <message>
        <source>Continuation in the feedback</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Continuation selon la rétroaction</translation>
    </message>
    <message>
        <source>At which feedback does the rest give way?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quelle rétroaction l’équilibre cède-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>A pendulum that stands upside down when its pivot is shaken fast enough.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Un pendule qui tient la tête en bas quand son pivot vibre assez vite.</translation>
    </message>
    <message>
        <source>inverted pendulum, parametric resonance, Mathieu equation, stability, effective potential, bifurcation</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>pendule inversé, résonance paramétrique, équation de Mathieu, stabilité, potentiel effectif, bifurcation</translation>
    </message>
    <message>
        <source>Lean against the shaking</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Inclinaison selon la secousse</translation>
    </message>
    <message>
        <source>How hard must it be shaken to stand?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Quelle secousse faut-il pour qu’il tienne debout&#xa0;?</translation>
    </message>
    <message>
        <source>Stability chart</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Diagramme de stabilité</translation>
    </message>
    <message>
        <source>For which amplitudes and frequencies does it stand?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quelles amplitudes et pulsations tient-il debout&#xa0;?</translation>
    </message>
    <message>
        <source>Attractors and basins</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Attracteurs et bassins</translation>
    </message>
    <message>
        <source>Three equations with one product: a spiral that is stretched and folded.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Trois équations et un seul produit&#xa0;: une spirale étirée et repliée.</translation>
    </message>
    <message>
        <source>chaos, strange attractor, period doubling, bifurcation diagram, return map, Poincaré section, Lyapunov exponent, fractal dimension</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, attracteur étrange, doublement de période, diagramme de bifurcation, application de premier retour, section de Poincaré, exposant de Lyapunov, dimension fractale</translation>
    </message>
    <message>
        <source>What happens as the fold grows?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Que se passe-t-il quand le pli grandit&#xa0;?</translation>
    </message>
    <message>
        <source>Exponent against the fold</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Exposant selon le pli</translation>
    </message>
    <message>
        <source>For which fold is it chaotic?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quel pli est-il chaotique&#xa0;?</translation>
    </message>
    <message>
        <source>A pendulum over three magnets, seen from above. The map of its endings is a fractal.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Un pendule au-dessus de trois aimants, vu de dessus. La carte de ses arrivées est une fractale.</translation>
    </message>
    <message>
        <source>fractal basins of attraction, basin boundary, transient chaos, sensitive dependence, Wada</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>bassins d’attraction fractals, frontière des bassins, chaos transitoire, sensibilité aux conditions initiales, Wada</translation>
    </message>
    <message>
        <source>Over which magnet does it stop?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Sur quel aimant s’arrête-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Maps</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Applications</translation>
    </message>
    <message>
        <source>One line of arithmetic for a population, and the whole road to chaos.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Une ligne de calcul pour une population, et toute la route vers le chaos.</translation>
    </message>
    <message>
        <source>chaos, period doubling, bifurcation diagram, Feigenbaum, universality, cobweb, fixed point, Lyapunov exponent, intermittency</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, doublement de période, diagramme de bifurcation, Feigenbaum, universalité, toile d’araignée, point fixe, exposant de Lyapunov, intermittence, suite logistique</translation>
    </message>
    <message>
        <source>What happens as the growth rate rises?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Que se passe-t-il quand le taux de croissance augmente&#xa0;?</translation>
    </message>
    <message>
        <source>Exponent against the growth rate</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Exposant selon le taux de croissance</translation>
    </message>
    <message>
        <source>For which growth rate is it chaotic?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Pour quel taux de croissance y a-t-il chaos&#xa0;?</translation>
    </message>
    <message>
        <source>The plane is stretched, folded and squeezed, again and again, into layers within layers.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Le plan est étiré, replié et comprimé, encore et encore, en couches dans les couches.</translation>
    </message>
    <message>
        <source>chaos, strange attractor, fractal dimension, self-similarity, horseshoe, Lyapunov exponent, bifurcation diagram</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, attracteur étrange, dimension fractale, autosimilarité, fer à cheval, exposant de Lyapunov, diagramme de bifurcation</translation>
    </message>
    <message>
        <source>A rotor that is kicked once a step: islands of order in a sea of chaos.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Un rotor frappé à chaque pas&#xa0;: des îlots d’ordre dans une mer de chaos.</translation>
    </message>
    <message>
        <source>chaos, kicked rotor, Chirikov, KAM tori, islands, Poincaré section, Hamiltonian, area-preserving</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, rotor frappé, rotateur pulsé, Chirikov, tores KAM, îlots, section de Poincaré, hamiltonien, conservation des aires</translation>
    </message>
    <message>
        <source>Islands and the chaotic sea</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Îlots et mer chaotique</translation>
    </message>
    <message>
        <source>Exponent against the kick</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Exposant selon le choc</translation>
    </message>
    <message>
        <source>How fast does chaos grow with the kick?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>À quelle vitesse le chaos croît-il avec le choc&#xa0;?</translation>
    </message>
    <message>
        <source>Flight and orbits</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Projectiles et orbites</translation>
    </message>
    <message>
        <source>projectile, force, drag, friction, collision, billiard</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>projectile, force, traînée, frottement, collision, choc, billard</translation>
    </message>
    <message>
        <source>Three stars under their own gravity: a few dances that repeat, and chaos for the rest.</source>
        <extracomment>systems/catalogue.json: summary</extracomment>
        <translation>Trois étoiles qui s’attirent&#xa0;: quelques danses qui se répètent, et le chaos pour le reste.</translation>
    </message>
    <message>
        <source>chaos, three-body problem, gravity, orbit, planets, Poincaré, Lagrange, figure eight</source>
        <extracomment>systems/catalogue.json: words</extracomment>
        <translation>chaos, problème des trois corps, gravitation, orbite, planètes, Poincaré, Lagrange, orbite en huit</translation>
    </message>
    <message>
        <source>Distance against the mass</source>
        <extracomment>systems/catalogue.json: title</extracomment>
        <translation>Distance selon la masse</translation>
    </message>
    <message>
        <source>How unequal may the masses be before they part?</source>
        <extracomment>systems/catalogue.json: question</extracomment>
        <translation>Jusqu’où les masses peuvent-elles différer sans que les corps se séparent&#xa0;?</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Pendules couplés</translation>
    </message>
    <message>
        <source>Stiffness of the spring</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Raideur du ressort</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>systems/coupled-pendulums.eqs
----------
systems/kapitza.eqs
----------
systems/pendulum.eqs</extracomment>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Mass of each bob</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Masse de chaque boule</translation>
    </message>
    <message>
        <source>Distance between the pivots</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Distance entre les pivots</translation>
    </message>
    <message>
        <source>Left angle</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Angle de gauche</translation>
    </message>
    <message>
        <source>Right angle</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Angle de droite</translation>
    </message>
    <message>
        <source>Left angular velocity</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Vitesse angulaire de gauche</translation>
    </message>
    <message>
        <source>Right angular velocity</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Vitesse angulaire de droite</translation>
    </message>
    <message>
        <source>Left bob, to the right</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de gauche, abscisse</translation>
    </message>
    <message>
        <source>Left bob, upwards</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de gauche, ordonnée</translation>
    </message>
    <message>
        <source>Right bob, to the right</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de droite, abscisse</translation>
    </message>
    <message>
        <source>Right bob, upwards</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de droite, ordonnée</translation>
    </message>
    <message>
        <source>Stretch of the spring</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Allongement du ressort</translation>
    </message>
    <message>
        <source>Left bob</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de gauche</translation>
    </message>
    <message>
        <source>Right bob</source>
        <extracomment>systems/coupled-pendulums.eqs</extracomment>
        <translation>Boule de droite</translation>
    </message>
    <message>
        <source>Duffing&apos;s oscillator</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Oscillateur de Duffing</translation>
    </message>
    <message>
        <source>Drive strength</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Intensité d’excitation</translation>
    </message>
    <message>
        <source>Linear stiffness</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Raideur linéaire</translation>
    </message>
    <message>
        <source>Cubic stiffness</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Raideur cubique</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>systems/duffing.eqs</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Hénon map</source>
        <extracomment>systems/henon.eqs</extracomment>
        <translation>Application de Hénon</translation>
    </message>
    <message>
        <source>Strength of the fold</source>
        <extracomment>systems/henon.eqs</extracomment>
        <translation>Intensité du pli</translation>
    </message>
    <message>
        <source>Share of the area that is kept</source>
        <extracomment>systems/henon.eqs</extracomment>
        <translation>Part de l’aire conservée</translation>
    </message>
    <message>
        <source>Kapitza&apos;s pendulum</source>
        <extracomment>systems/kapitza.eqs</extracomment>
        <translation>Pendule de Kapitza</translation>
    </message>
    <message>
        <source>Amplitude of the pivot</source>
        <extracomment>systems/kapitza.eqs</extracomment>
        <translation>Amplitude du pivot</translation>
    </message>
    <message>
        <source>Height of the pivot</source>
        <extracomment>systems/kapitza.eqs</extracomment>
        <translation>Hauteur du pivot</translation>
    </message>
    <message>
        <source>Lean from upright</source>
        <extracomment>systems/kapitza.eqs</extracomment>
        <translation>Écart à la verticale</translation>
    </message>
    <message>
        <source>Population</source>
        <extracomment>systems/logistic.eqs</extracomment>
        <translation>Population</translation>
    </message>
    <message>
        <source>Magnetic pendulum</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Pendule magnétique</translation>
    </message>
    <message>
        <source>Pull towards the middle</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Rappel vers le centre</translation>
    </message>
    <message>
        <source>Height above the magnets</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Hauteur au-dessus des aimants</translation>
    </message>
    <message>
        <source>Bob, to the east</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Boule, vers l’est</translation>
    </message>
    <message>
        <source>Bob, to the north</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Boule, vers le nord</translation>
    </message>
    <message>
        <source>Velocity to the east</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Vitesse vers l’est</translation>
    </message>
    <message>
        <source>Velocity to the north</source>
        <extracomment>systems/magnetic-pendulum.eqs</extracomment>
        <translation>Vitesse vers le nord</translation>
    </message>
    <message>
        <source>Simple pendulum</source>
        <extracomment>systems/pendulum.eqs</extracomment>
        <translation>Pendule simple</translation>
    </message>
    <message>
        <source>Height of the fold</source>
        <extracomment>systems/rossler.eqs</extracomment>
        <translation>Hauteur du pli</translation>
    </message>
    <message>
        <source>Growth of the spiral</source>
        <extracomment>systems/rossler.eqs</extracomment>
        <translation>Croissance de la spirale</translation>
    </message>
    <message>
        <source>Feed of the fold</source>
        <extracomment>systems/rossler.eqs</extracomment>
        <translation>Alimentation du pli</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <extracomment>systems/spring-pendulum.eqs</extracomment>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>Rate of stretching</source>
        <extracomment>systems/spring-pendulum.eqs</extracomment>
        <translation>Vitesse d’allongement</translation>
    </message>
    <message>
        <source>Standard map</source>
        <extracomment>systems/standard-map.eqs</extracomment>
        <translation>Application standard</translation>
    </message>
    <message>
        <source>Strength of the kick</source>
        <extracomment>systems/standard-map.eqs</extracomment>
        <translation>Intensité du choc</translation>
    </message>
    <message>
        <source>Turn between two kicks</source>
        <extracomment>systems/standard-map.eqs</extracomment>
        <translation>Rotation entre deux chocs</translation>
    </message>
    <message>
        <source>Three bodies</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Trois corps</translation>
    </message>
    <message>
        <source>First mass</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Première masse</translation>
    </message>
    <message>
        <source>Second mass</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Deuxième masse</translation>
    </message>
    <message>
        <source>Third mass</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Troisième masse</translation>
    </message>
    <message>
        <source>Distance from the first to the second</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Distance du premier au deuxième</translation>
    </message>
    <message>
        <source>Distance from the first to the third</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Distance du premier au troisième</translation>
    </message>
    <message>
        <source>Distance from the second to the third</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Distance du deuxième au troisième</translation>
    </message>
    <message>
        <source>First body</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Premier corps</translation>
    </message>
    <message>
        <source>Second body</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Deuxième corps</translation>
    </message>
    <message>
        <source>Third body</source>
        <extracomment>systems/three-bodies.eqs</extracomment>
        <translation>Troisième corps</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Pendule triple</translation>
    </message>
    <message>
        <source>Middle mass</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse méd.</translation>
    </message>
    <message>
        <source>Upper length</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Longueur sup.</translation>
    </message>
    <message>
        <source>Middle length</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Longueur méd.</translation>
    </message>
    <message>
        <source>Lower length</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Longueur inf.</translation>
    </message>
    <message>
        <source>Upper centre of mass, in lengths</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Centre de masse sup., en longueurs</translation>
    </message>
    <message>
        <source>Middle centre of mass, in lengths</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Centre de masse méd., en longueurs</translation>
    </message>
    <message>
        <source>Lower centre of mass, in lengths</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Centre de masse inf., en longueurs</translation>
    </message>
    <message>
        <source>Upper moment of inertia</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Moment d’inertie sup.</translation>
    </message>
    <message>
        <source>Middle moment of inertia</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Moment d’inertie méd.</translation>
    </message>
    <message>
        <source>Lower moment of inertia</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Moment d’inertie inf.</translation>
    </message>
    <message>
        <source>Friction in the pivot</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Frottement du pivot</translation>
    </message>
    <message>
        <source>Friction in the middle joint</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Frottement de la liaison méd.</translation>
    </message>
    <message>
        <source>Friction in the lower joint</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Frottement de la liaison inf.</translation>
    </message>
    <message>
        <source>Middle angle</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Angle méd.</translation>
    </message>
    <message>
        <source>Middle angular velocity</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Vitesse angulaire du milieu</translation>
    </message>
    <message>
        <source>Upper mass, to the right</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du haut, abscisse</translation>
    </message>
    <message>
        <source>Upper mass, upwards</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du haut, ordonnée</translation>
    </message>
    <message>
        <source>Middle mass, to the right</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du milieu, abscisse</translation>
    </message>
    <message>
        <source>Middle mass, upwards</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du milieu, ordonnée</translation>
    </message>
    <message>
        <source>Lower mass, to the right</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du bas, abscisse</translation>
    </message>
    <message>
        <source>Lower mass, upwards</source>
        <extracomment>systems/triple-pendulum.eqs</extracomment>
        <translation>Masse du bas, ordonnée</translation>
    </message>
    <message>
        <source>Van der Pol&apos;s oscillator</source>
        <extracomment>systems/van-der-pol.eqs</extracomment>
        <translation>Oscillateur de van der Pol</translation>
    </message>
    <message>
        <source>Strength of the feedback</source>
        <extracomment>systems/van-der-pol.eqs</extracomment>
        <translation>Intensité de la rétroaction</translation>
    </message>
    <message>
        <source>Voltage</source>
        <extracomment>systems/van-der-pol.eqs</extracomment>
        <translation>Tension</translation>
    </message>
    <message>
        <source>Rate of the voltage</source>
        <extracomment>systems/van-der-pol.eqs</extracomment>
        <translation>Dérivée de la tension</translation>
    </message>
    <message>
        <source>a student&apos;s copy takes no --define, which could print a hidden value</source>
        <translation>la copie d’un élève n’accepte pas --define, qui pourrait afficher une valeur masquée</translation>
    </message>
    <message>
        <source>the pages of this lesson give %1 different values, so a student cannot have one of their own; hide another value</source>
        <translation>les pages de cette leçon donnent à %1 des valeurs différentes&#xa0;: un élève ne peut donc pas avoir la sienne&#xa0;; masquez une autre valeur</translation>
    </message>
    <message>
        <source>The run beside it</source>
        <translation>La simulation voisine</translation>
    </message>
    <message>
        <source>a double quote or a final backslash</source>
        <translation>un guillemet droit ou une barre oblique inverse finale</translation>
    </message>
    <message>
        <source>--from-desktop opens one file as it is</source>
        <translation>--from-desktop ouvre un seul fichier, tel quel</translation>
    </message>
    <message>
        <source>Tell in the window what is wrong with a file, as no shell is watching</source>
        <translation>Dire dans la fenêtre ce qui ne va pas dans un fichier, faute de terminal</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::AppearanceMenus</name>
    <message>
        <source>&amp;Angles</source>
        <translation>&amp;Angles</translation>
    </message>
    <message>
        <source>&amp;Degrees</source>
        <translation>&amp;Degrés</translation>
    </message>
    <message>
        <source>&amp;Radians</source>
        <translation>&amp;Radians</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::BlankScreen</name>
    <message>
        <source>Blank screen. Any key ends it.</source>
        <translation>Écran vide. Appuyez sur une touche pour revenir.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Captions</name>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (a divergé)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Click to show or hide: %1</source>
        <translation>Cliquez pour afficher ou masquer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ChartEditor</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>T&amp;ype</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>Durée affichée</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>toute la simulation</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tracé</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Time &amp;shown</source>
        <translation>&amp;Durée affichée</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>Tra&amp;cé</translation>
    </message>
    <message>
        <source>&amp;Log scale of magnitudes on the upright axis</source>
        <translation>Ordonnée &amp;logarithmique, sans signe</translation>
    </message>
    <message>
        <source>&amp;Equal scales on the axes</source>
        <translation>Même éc&amp;helle sur les axes</translation>
    </message>
    <message>
        <source>T&amp;ranslucent, to show where a long run lingers</source>
        <translation>T&amp;ranslucide, pour voir la densité</translation>
    </message>
    <message>
        <source>&amp;Wrap angles to one turn</source>
        <translation>Ramener les an&amp;gles sur un tour</translation>
    </message>
    <message>
        <source>&amp;Measured minus model</source>
        <translation>&amp;Mesure moins modèle</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ChartPanel</name>
    <message>
        <source>Reset the zoom</source>
        <translation>Réinitialiser le zoom</translation>
    </message>
    <message>
        <source>Chart menu</source>
        <translation>Menu du graphique</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ChartPanels</name>
    <message>
        <source>Turn or zoom the chart</source>
        <translation>Tourner ou zoomer le graphique</translation>
    </message>
    <message>
        <source>&amp;Edit chart…</source>
        <translation>&amp;Modifier le graphique…</translation>
    </message>
    <message>
        <source>&amp;Reset the zoom</source>
        <translation>&amp;Réinitialiser le zoom</translation>
    </message>
    <message>
        <source>E&amp;xport picture…</source>
        <translation>E&amp;xporter l’image…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Copier l’image</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>&amp;Détacher</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Close a chart first: %1 is the most</source>
        <translation>Fermez d’abord un graphique&#xa0;: %1 au maximum</translation>
    </message>
    <message>
        <source>&amp;Other channels…</source>
        <translation>&amp;Autres grandeurs…</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Ajouter un graphique</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Modifier le graphique</translation>
    </message>
    <message>
        <source>Close the chart</source>
        <translation>Fermer le graphique</translation>
    </message>
    <message>
        <source>Add a trajectory</source>
        <translation>Ajouter une trajectoire</translation>
    </message>
    <message>
        <source>E&amp;quilibria</source>
        <translation>É&amp;quilibres</translation>
    </message>
    <message>
        <source>&amp;Phase portrait</source>
        <translation>&amp;Portrait de phase</translation>
    </message>
    <message>
        <source>Remove the &amp;trajectories</source>
        <translation>Retirer les &amp;trajectoires</translation>
    </message>
    <message>
        <source>La&amp;bels, axes and theory</source>
        <translation>Li&amp;bellés, axes et théorie</translation>
    </message>
    <message>
        <source>Add to the s&amp;heet</source>
        <translation>Ajouter à la planc&amp;he</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ChartView</name>
    <message>
        <source>Until t = %1 this is the trajectory from these starting values. In the shaded part, chaos has magnified tiny errors of the computation so much that it is only a typical one.</source>
        <translation>Jusqu’à t = %1, c’est bien la trajectoire issue de ces valeurs initiales. Dans la partie grisée, le chaos a tant amplifié d’infimes erreurs de calcul que ce n’est plus qu’une trajectoire typique.</translation>
    </message>
    <message>
        <source>Start at an equilibrium</source>
        <translation>Démarrer à un équilibre</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Choosers</name>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Choisir un exemple</translation>
    </message>
    <message>
        <source>New system…</source>
        <translation>Nouveau système…</translation>
    </message>
    <message>
        <source>Type equations of your own.</source>
        <translation>Saisissez vos propres équations.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ClassDialog</name>
    <message>
        <source>Copies for a class</source>
        <translation>Copies pour une classe</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>One name a line, or none for numbered copies</source>
        <translation>Un nom par ligne, ou aucun pour des copies numérotées</translation>
    </message>
    <message>
        <source>Each student gets a file with other hidden values, and without a lesson&apos;s answers. You get the table of values. The same seed gives the same values again.</source>
        <translation>Chaque élève reçoit un fichier aux valeurs masquées différentes, sans les réponses de la leçon. Vous recevez le tableau des valeurs. La même graine redonne les mêmes valeurs.</translation>
    </message>
    <message>
        <source>Name a new folder for the copies</source>
        <translation>Nommer un nouveau dossier pour les copies</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>Writing the copies…</source>
        <translation>Écriture des copies…</translation>
    </message>
    <message>
        <source>The copies are in the folder %1. The answers are beside it, in %2.</source>
        <translation>Les copies sont dans le dossier %1. Les réponses sont à côté, dans %2.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ColumnTable</name>
    <message>
        <source>Not used</source>
        <translation>Inutilisée</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The table as it was read, with each row&apos;s line in the file</source>
        <translation>Le tableau tel qu’il a été lu, avec le numéro de chaque ligne dans le fichier</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Numéros de ligne</translation>
    </message>
    <message>
        <source>What the column %1 stands for</source>
        <translation>Ce que représente la colonne %1</translation>
    </message>
    <message>
        <source>s from the first row</source>
        <translation>s depuis la première ligne</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::CompanionMenu</name>
    <message>
        <source>Run besi&amp;de it</source>
        <translation>Simuler à &amp;côté</translation>
    </message>
    <message>
        <source>A &amp;copy of this run</source>
        <translation>Une &amp;copie de cette simulation</translation>
    </message>
    <message>
        <source>A &amp;preset</source>
        <translation>Un &amp;exemple</translation>
    </message>
    <message>
        <source>A &amp;file…</source>
        <translation>Un &amp;fichier…</translation>
    </message>
    <message>
        <source>The &amp;rate of its clock…</source>
        <translation>Le rythme de son &amp;horloge…</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>&amp;Rien</translation>
    </message>
    <message>
        <source>Remove the second scene</source>
        <translation>Retirer la seconde scène</translation>
    </message>
    <message>
        <source>Run a file beside this one</source>
        <translation>Simuler un fichier à côté de celui-ci</translation>
    </message>
    <message>
        <source>Experiments (*.chaoslab *.eqs *.ode *.png)</source>
        <translation>Expériences (*.chaoslab *.eqs *.ode *.png)</translation>
    </message>
    <message>
        <source>A handout with hidden values cannot run beside another experiment.</source>
        <translation>Un énoncé aux valeurs masquées ne peut pas être simulé à côté d’une autre expérience.</translation>
    </message>
    <message>
        <source>Add a second scene</source>
        <translation>Ajouter une seconde scène</translation>
    </message>
    <message>
        <source>The rate of its clock</source>
        <translation>Le rythme de son horloge</translation>
    </message>
    <message>
        <source>How much of the second scene&apos;s time passes in one unit of the first&apos;s?</source>
        <translation>Combien de temps s’écoule dans la seconde scène pendant une unité de temps de la première&#xa0;?</translation>
    </message>
    <message>
        <source>Change the rate of the second scene</source>
        <translation>Changer le rythme de la seconde scène</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ConventionsForm</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>par seconde</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Angles</translation>
    </message>
    <message>
        <source>In the other sense</source>
        <translation>En sens inverse</translation>
    </message>
    <message>
        <source>The file&apos;s angles grow where the model&apos;s shrink.</source>
        <translation>Les angles du fichier croissent quand ceux du modèle décroissent.</translation>
    </message>
    <message>
        <source>Wrapped after a full turn</source>
        <translation>Ramenés sur un tour</translation>
    </message>
    <message>
        <source>They jump, as from 360° to 0°, and are made continuous.</source>
        <translation>Ils sautent, par exemple de 360° à 0°, et sont rendus continus.</translation>
    </message>
    <message>
        <source>From one arm to the next</source>
        <translation>D’un bras au suivant</translation>
    </message>
    <message>
        <source>The second angle is that between the arms, as a sensor in their joint gives it.</source>
        <translation>Le second angle est celui que font les deux bras, tel que le donne un capteur placé dans leur liaison.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>in 1 m</source>
        <translation>pour 1&#xa0;m</translation>
    </message>
    <message>
        <source>y grows downwards</source>
        <translation>y croît vers le bas</translation>
    </message>
    <message>
        <source>As the rows of a picture do.</source>
        <translation>Comme les lignes d’une image.</translation>
    </message>
    <message>
        <source>Turn the markers into angles</source>
        <translation>Marqueurs en angles</translation>
    </message>
    <message>
        <source>Each marker is on an arm, and its direction from the joint is that arm&apos;s angle.</source>
        <translation>Chaque marqueur est sur un bras, et sa direction depuis l’axe donne l’angle de ce bras.</translation>
    </message>
    <message>
        <source>Pivot x</source>
        <translation>Pivot x</translation>
    </message>
    <message>
        <source>Pivot y</source>
        <translation>Pivot y</translation>
    </message>
    <message>
        <source>Times in</source>
        <translation>Temps en</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>millisecondes</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>microsecondes</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>heures</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>Angles in</source>
        <translation>Angles en</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>radians</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>The file gives no unit.</source>
        <translation>Le fichier ne donne pas d’unité.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>Give the frame rate.</source>
        <translation>Donnez la cadence.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::CursorOverlay</name>
    <message>
        <source>Cursor A</source>
        <translation>Curseur A</translation>
    </message>
    <message>
        <source>Cursor B</source>
        <translation>Curseur B</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Enter goes to the next peak, %1 turns snapping off, and Delete puts the cursors away.</source>
        <translation>Faites-le glisser, ou utilisez les flèches. Entrée va au pic suivant, %1 désactive le magnétisme, et Suppr range les curseurs.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>Also save the scenario beside it</source>
        <translation>Joindre le scénario</translation>
    </message>
    <message>
        <source>A .chaoslab file of the same name, which reopens this run</source>
        <translation>Un fichier .chaoslab du même nom, qui rouvre cette simulation</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Columns, after the time</source>
        <translation>Colonnes, après t</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tout</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Rien</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Lignes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Docks</name>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Reopen the charts</source>
        <translation>Rouvrir les graphiques</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::DocumentFiles</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Le fichier n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Scenarios (*.chaoslab)</source>
        <translation>Scénarios (*.chaoslab)</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 existe déjà. Voulez-vous le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>The work was not saved. Any earlier file of that name is as it was.</source>
        <translation>Le travail n’a pas été enregistré. Si un fichier de ce nom existait, il est intact.</translation>
    </message>
    <message>
        <source>Do you want to save your changes to “%1”?</source>
        <translation>Voulez-vous enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Do not ask when I switch presets (Undo brings the work back)</source>
        <translation>Ne plus demander quand je change d’exemple (Annuler rétablit le travail)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Do you want to replace it, and lose those changes?</source>
        <translation>%1 a été modifié hors de cette fenêtre. Voulez-vous le remplacer, et perdre ces modifications&#xa0;?</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
    <message>
        <source>This step now shows “%1”. To leave the lesson, open something from the Gallery.</source>
        <translation>Cette étape montre maintenant «&#xa0;%1&#xa0;». Pour quitter la leçon, ouvrez autre chose depuis la Galerie.</translation>
    </message>
    <message>
        <source>&amp;Mend it in the editor</source>
        <translation>&amp;Corriger dans l’éditeur</translation>
    </message>
    <message>
        <source>Scenarios, equations, exported pictures and measurements (*.chaoslab *.eqs *.ode *.png %1);;All files (*)</source>
        <translation>Scénarios, équations, images exportées et mesures (*.chaoslab *.eqs *.ode *.png %1);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::EditorPanel</name>
    <message>
        <source>Equation editor</source>
        <translation>Éditeur d’équations</translation>
    </message>
    <message>
        <source>Nothing was pasted: a system may have at most %1 kB of text.</source>
        <translation>Rien n’a été collé&#xa0;: le texte d’un système est limité à %1&#xa0;ko.</translation>
    </message>
    <message>
        <source>The file has the last good equations, and not the text that has yet to take effect.</source>
        <translation>Le fichier contient les dernières équations valides, et non le texte qui n’a pas encore pris effet.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Use a template</source>
        <translation>Utiliser un modèle</translation>
    </message>
    <message>
        <source>Save as .eqs…</source>
        <translation>Enregistrer en .eqs…</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Text that had not taken effect has been set aside.</source>
        <translation>Un texte qui n’avait pas pris effet a été mis de côté.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Le récupérer</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>Edit the e&amp;quations</source>
        <translation>Modifier les é&amp;quations</translation>
    </message>
    <message>
        <source>Edit a copy of these e&amp;quations</source>
        <translation>Modifier une copie de ces é&amp;quations</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Edit a copy of the equations</source>
        <translation>Modifier une copie des équations</translation>
    </message>
    <message>
        <source>These equations cannot be copied: %1</source>
        <translation>Impossible de copier ces équations&#xa0;: %1</translation>
    </message>
    <message>
        <source>The editor has text that never took effect, and so is in no document. Do you want to save it as a file of its own?</source>
        <translation>L’éditeur contient un texte qui n’a jamais pris effet, et ne figure donc dans aucun document. Voulez-vous l’enregistrer dans un fichier à part&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Save the equations</source>
        <translation>Enregistrer les équations</translation>
    </message>
    <message>
        <source>Equations (*.eqs)</source>
        <translation>Équations (*.eqs)</translation>
    </message>
    <message>
        <source>This handout hides values, and the text would give them away.</source>
        <translation>Cet énoncé masque des valeurs, et le texte les dévoilerait.</translation>
    </message>
    <message>
        <source>This handout locks values, so its equations cannot be changed.</source>
        <translation>Cet énoncé verrouille des valeurs&#xa0;: ses équations ne peuvent donc pas être modifiées.</translation>
    </message>
    <message>
        <source>What you type takes effect at once. %1 explains the language.</source>
        <translation>Ce que vous saisissez prend effet aussitôt. %1 explique le langage.</translation>
    </message>
    <message>
        <source>Equation editor: the last good equations keep running</source>
        <translation>Éditeur d’équations&#xa0;: la simulation continue avec les dernières équations valides</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::EquationField</name>
    <message>
        <source>Equations, as text</source>
        <translation>Équations, sous forme de texte</translation>
    </message>
    <message>
        <source>Type equations here, such as x&apos; = -x</source>
        <translation>Saisissez ici des équations, par exemple x&apos; = -x</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::EquationSheet</name>
    <message>
        <source>Equations and values</source>
        <translation>Équations et valeurs</translation>
    </message>
    <message>
        <source>Present values</source>
        <translation>Valeurs actuelles</translation>
    </message>
    <message>
        <source>The equations take angles in radians.</source>
        <translation>Dans les équations, les angles sont en radians.</translation>
    </message>
    <message>
        <source>%1 = %2 (%3)</source>
        <translation>%1 = %2 (%3)</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::EquationsPanel</name>
    <message>
        <source>Equations</source>
        <translation>Équations</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copier comme texte</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::EstimateDialog</name>
    <message>
        <source>Check my estimate</source>
        <translation>Vérifier mon estimation</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>&amp;Vérifier</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ExportDialog</name>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Cannot export: %1.</source>
        <translation>Export impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Standard: 1.5,2.5</source>
        <translation>Standard&#xa0;: 1.5,2.5</translation>
    </message>
    <message>
        <source>European: 1,5;2,5</source>
        <translation>Européen&#xa0;: 1,5;2,5</translation>
    </message>
    <message>
        <source>Tab-separated</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>This would replace %1. Go on?</source>
        <translation>Cela remplacerait %1. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>Enregistré&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Angles</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radians</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Exporter</name>
    <message>
        <source>Copied to the clipboard: %1.</source>
        <translation>Copié dans le presse-papiers&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
    <message>
        <source>Cancelled: %1 was not written.</source>
        <translation>Annulé&#xa0;: %1 n’a pas été écrit.</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>Échec de l’export</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>Rien n’a été exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Still being written: %1. Do you want to wait for it before closing?</source>
        <translation>Écriture en cours&#xa0;: %1. Voulez-vous attendre la fin avant de fermer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Wait, then close</source>
        <translation>&amp;Attendre, puis fermer</translation>
    </message>
    <message>
        <source>&amp;Abandon it</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::FigureDialog</name>
    <message>
        <source>Export picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>Record animation</source>
        <translation>Filmer une animation</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>GIF (loops)</source>
        <translation>GIF (en boucle)</translation>
    </message>
    <message>
        <source>MP4 (video)</source>
        <translation>MP4 (vidéo)</translation>
    </message>
    <message>
        <source>PNG (pixels)</source>
        <translation>PNG (pixels)</translation>
    </message>
    <message>
        <source>SVG (vectors)</source>
        <translation>SVG (vectoriel)</translation>
    </message>
    <message>
        <source>PDF (vectors)</source>
        <translation>PDF (vectoriel)</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>images/s</translation>
    </message>
    <message>
        <source>× true speed</source>
        <translation>× réelle</translation>
    </message>
    <message>
        <source>Frames: %L1. Playing time: %2 s.</source>
        <translation>Images&#xa0;: %1. Durée de lecture&#xa0;: %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Drawing the picture. A very large one takes some seconds…</source>
        <translation>Tracé de l’image. Une très grande demande quelques secondes…</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size.</source>
        <translation>Les traits et le texte restent nets à toute taille.</translation>
    </message>
    <message>
        <source>Open the picture to get the experiment back. It holds no notes and no lesson.</source>
        <translation>Ouvrez l’image pour retrouver l’expérience. Elle ne contient ni notes ni leçon.</translation>
    </message>
    <message>
        <source>Values are hidden, so the picture will not hold the experiment.</source>
        <translation>Des valeurs sont masquées&#xa0;: l’image ne contiendra donc pas l’expérience.</translation>
    </message>
    <message>
        <source>CSV (its numbers)</source>
        <translation>CSV (ses nombres)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Edit or add</source>
        <translation>&amp;Modifier ou ajouter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Double-click a title, an axis or the legend to edit it.</source>
        <translation>Double-cliquez sur un titre, un axe ou la légende pour le modifier.</translation>
    </message>
    <message>
        <source>The numbers of what is drawn, with a column for each quantity of each curve.</source>
        <translation>Les nombres de ce qui est tracé, avec une colonne par grandeur de chaque courbe.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 pixels.</translation>
    </message>
    <message>
        <source>Copied to the clipboard: %1.</source>
        <translation>Copié dans le presse-papiers&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::FigureEditor</name>
    <message>
        <source>Panel %1</source>
        <translation>Panneau %1</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>&amp;Titre…</translation>
    </message>
    <message>
        <source>&amp;Horizontal axis…</source>
        <translation>Axe &amp;horizontal…</translation>
    </message>
    <message>
        <source>&amp;Vertical axis…</source>
        <translation>Axe &amp;vertical…</translation>
    </message>
    <message>
        <source>Colour &amp;scale…</source>
        <translation>Échelle de couleur&amp;s…</translation>
    </message>
    <message>
        <source>&amp;First axis…</source>
        <translation>&amp;Premier axe…</translation>
    </message>
    <message>
        <source>&amp;Second axis…</source>
        <translation>&amp;Second axe…</translation>
    </message>
    <message>
        <source>&amp;Legend…</source>
        <translation>&amp;Légende…</translation>
    </message>
    <message>
        <source>Add a theory &amp;curve…</source>
        <translation>Ajouter une &amp;courbe théorique…</translation>
    </message>
    <message>
        <source>Add a hori&amp;zontal line…</source>
        <translation>Ajouter une droite hori&amp;zontale…</translation>
    </message>
    <message>
        <source>Add a ve&amp;rtical line…</source>
        <translation>Ajouter une droite ve&amp;rticale…</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Ajouter une &amp;note…</translation>
    </message>
    <message>
        <source>Add an &amp;arrow…</source>
        <translation>&amp;Ajouter une flèche…</translation>
    </message>
    <message>
        <source>Edit “%1”…</source>
        <translation>Modifier «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Edit an arrow…</source>
        <translation>Modifier une flèche…</translation>
    </message>
    <message>
        <source>Drag to move it, or double-click to edit it</source>
        <translation>Faites glisser pour déplacer, ou double-cliquez pour modifier</translation>
    </message>
    <message>
        <source>Double-click to edit</source>
        <translation>Double-cliquez pour modifier</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::FigurePreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::FitDialog</name>
    <message>
        <source>C&amp;opy the results</source>
        <translation>&amp;Copier les résultats</translation>
    </message>
    <message>
        <source>Fit to the measurement</source>
        <translation>Ajuster sur les mesures</translation>
    </message>
    <message>
        <source>The fit failed: %1</source>
        <translation>L’ajustement a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Values to fit</source>
        <translation>Valeurs à ajuster</translation>
    </message>
    <message>
        <source>Channels to compare</source>
        <translation>Grandeurs à comparer</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Progression de l’ajustement</translation>
    </message>
    <message>
        <source>The fit was stopped, because the experiment was changed.</source>
        <translation>L’ajustement a été arrêté, car l’expérience a été modifiée.</translation>
    </message>
    <message>
        <source>%1, until t = %2</source>
        <translation>%1, jusqu’à t = %2</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>Free to change</source>
        <translation>Valeurs libres</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Ajusté</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>À comparer</translation>
    </message>
    <message>
        <source>RMS residual</source>
        <translation>Résidu RMS</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Ajuster</translation>
    </message>
    <message>
        <source>Fitting the first rows, then more and more of them…</source>
        <translation>Ajustement sur les premières lignes, puis sur de plus en plus de lignes…</translation>
    </message>
    <message>
        <source>The fitted values are now in use; Undo brings the old ones back. Each ± is one standard deviation.</source>
        <translation>Les valeurs ajustées sont appliquées&#xa0;; Annuler rétablit les anciennes. Chaque ± est un écart type.</translation>
    </message>
    <message>
        <source>Tick the values that the fit may change. Starting values begin from the first rows of the measurement, and the others from where they are now.</source>
        <translation>Cochez les valeurs que l’ajustement peut modifier. Les valeurs initiales partent des premières lignes des mesures, et les autres de leur valeur actuelle.</translation>
    </message>
    <message>
        <source>The fit was stopped. Nothing has changed.</source>
        <translation>L’ajustement a été arrêté. Rien n’a changé.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>The fitted values cannot be used: %1</source>
        <translation>Les valeurs ajustées sont inutilisables&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Fit to the measurement…</source>
        <translation>&amp;Ajuster sur les mesures…</translation>
    </message>
    <message>
        <source>&amp;Export the figure…</source>
        <translation>&amp;Exporter la figure…</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Which formula</source>
        <translation>Choix de la formule</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>A new formula</source>
        <translation>Une nouvelle formule</translation>
    </message>
    <message>
        <source>Names that a formula can use</source>
        <translation>Noms utilisables dans une formule</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Write a name and its formula, such as %1. A [unit] and a # label may follow.</source>
        <translation>Écrivez un nom et sa formule, par exemple %1. Une [unité] et un # libellé peuvent suivre.</translation>
    </message>
    <message>
        <source>Click a name to insert it. A name followed by (0) is its value at the start.</source>
        <translation>Cliquez sur un nom pour l’insérer. Un nom suivi de (0) désigne sa valeur au départ.</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The formula %1 needs this one.</source>
        <translation>La formule %1 a besoin de celle-ci.</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>Ajouter une formule</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>Modifier la formule</translation>
    </message>
    <message>
        <source>Remove the formula</source>
        <translation>Retirer la formule</translation>
    </message>
    <message>
        <source>Add a formula…</source>
        <translation>Ajouter une formule…</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Gallery</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Lessons, presets and files</source>
        <translation>Leçons, exemples et fichiers</translation>
    </message>
    <message>
        <source>Open it on the full screen (%1)</source>
        <translation>Ouvrir en plein écran (%1)</translation>
    </message>
    <message>
        <source>Choose my &amp;folder…</source>
        <translation>Choisir mon &amp;dossier…</translation>
    </message>
    <message>
        <source>Choose my folder</source>
        <translation>Choisir mon dossier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing here has all of those words.</source>
        <translation>Rien ici ne contient tous ces mots.</translation>
    </message>
    <message>
        <source>Choose your folder, and the scenarios that you save there appear here.</source>
        <translation>Choisissez votre dossier&#xa0;: les scénarios que vous y enregistrez apparaîtront ici.</translation>
    </message>
    <message>
        <source>No scenarios found in %1</source>
        <translation>Aucun scénario dans %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Search: butterfly, bifurcation, Poincaré…</source>
        <translation>Rechercher&#xa0;: papillon, bifurcation, Poincaré…</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::HandoutDialog</name>
    <message>
        <source>Hide and lock values</source>
        <translation>Masquer et verrouiller des valeurs</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>&amp;Lock all</source>
        <translation>Tout &amp;verrouiller</translation>
    </message>
    <message>
        <source>&amp;Unlock all</source>
        <translation>Tout &amp;déverrouiller</translation>
    </message>
    <message>
        <source>A locked value is shown, and cannot be changed. A hidden one is not shown until it is revealed, and holds from the start of the run. Save the file to hand it out. It keeps no secret from someone who reads it.</source>
        <translation>Une valeur verrouillée est affichée, mais ne peut pas être modifiée. Une valeur masquée n’est affichée qu’une fois révélée, et vaut dès le début de la simulation. Enregistrez le fichier pour le distribuer. Il n’a aucun secret pour qui le lit.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Help</name>
    <message>
        <source>Drag in the scene, paused</source>
        <translation>Glisser dans la scène, en pause</translation>
    </message>
    <message>
        <source>Place a bob, the wheel or the ball. Shift snaps to round values.</source>
        <translation>Placer une boule, la roue ou la balle. Maj arrondit les valeurs.</translation>
    </message>
    <message>
        <source>Drag in the scene, running</source>
        <translation>Glisser dans la scène, en marche</translation>
    </message>
    <message>
        <source>Pull through a spring. Let go to fling.</source>
        <translation>Tirer par un ressort. Relâchez pour lancer.</translation>
    </message>
    <message>
        <source>Drag or scroll a 3-D view</source>
        <translation>Glisser ou molette, vue 3D</translation>
    </message>
    <message>
        <source>Turn and zoom it. A double click puts it back.</source>
        <translation>La tourner et zoomer. Un double-clic la rétablit.</translation>
    </message>
    <message>
        <source>Drag or scroll a chart</source>
        <translation>Glisser ou molette, graphique</translation>
    </message>
    <message>
        <source>Pan and zoom. A double click follows the run again.</source>
        <translation>Déplacer et zoomer. Un double-clic suit de nouveau la simulation.</translation>
    </message>
    <message>
        <source>Click a chart or the timeline</source>
        <translation>Clic sur un graphique ou la frise</translation>
    </message>
    <message>
        <source>Go to that moment. A change made there starts a new future.</source>
        <translation>Aller à cet instant. Un changement fait là ouvre un nouvel avenir.</translation>
    </message>
    <message>
        <source>Type in a field</source>
        <translation>Saisie dans un champ</translation>
    </message>
    <message>
        <source>Units and fractions are understood: 25 cm, 8/3, pi/2, 9,81.</source>
        <translation>Les unités et les fractions sont comprises&#xa0;: 25&#xa0;cm, 8/3, pi/2, 9,81.</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Maj+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control.</source>
        <translation>Aller à la commande suivante ou précédente.</translation>
    </message>
    <message>
        <source>Enter, in the scene</source>
        <translation>Entrée, dans la scène</translation>
    </message>
    <message>
        <source>Take hold of each thing that can be dragged in turn, or of a 3-D view. The arrows move it, and Esc lets go.</source>
        <translation>Saisir tour à tour chaque objet mobile, ou une vue 3D. Les flèches le déplacent, et Échap le relâche.</translation>
    </message>
    <message>
        <source>Shift+arrows, in a chart</source>
        <translation>Maj+flèches, dans un graphique</translation>
    </message>
    <message>
        <source>Pan it, or turn a 3-D one.</source>
        <translation>Le déplacer, ou le tourner s’il est en 3D.</translation>
    </message>
    <message>
        <source>+ − 0, in a chart</source>
        <translation>+ − 0, dans un graphique</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, and show the whole again.</source>
        <translation>Zoomer, dézoomer, et tout afficher de nouveau.</translation>
    </message>
    <message>
        <source>Enter, in a study</source>
        <translation>Entrée, dans une étude</translation>
    </message>
    <message>
        <source>Run the case in the middle of the plot.</source>
        <translation>Simuler le cas situé au centre du tracé.</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et clavier</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>Sans souris</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>Tab, in the equation editor</source>
        <translation>Tab, dans l’éditeur d’équations</translation>
    </message>
    <message>
        <source>Complete the name, while a list offers some. %1 asks for the list.</source>
        <translation>Compléter le nom, quand une liste en propose. %1 affiche la liste.</translation>
    </message>
    <message>
        <source>Double-click a title, an axis or a legend</source>
        <translation>Double-clic sur un titre, un axe ou une légende</translation>
    </message>
    <message>
        <source>Give it your own words, or its range.</source>
        <translation>Lui donner vos propres mots, ou son intervalle.</translation>
    </message>
    <message>
        <source>Chaos Lab %1
A laboratory for chaotic motion.

Free software under the GNU General Public License, version 3. Made with Qt %2, Boost, HarfBuzz, ICU, libzip, libgsf and giflib.</source>
        <translation>Chaos Lab %1
Un laboratoire du mouvement chaotique.

Logiciel libre sous licence publique générale GNU, version 3. Réalisé avec Qt %2, Boost, HarfBuzz, ICU, libzip, libgsf et giflib.</translation>
    </message>
    <message>
        <source>Scroll a flat scene</source>
        <translation>Molette, dans une scène plane</translation>
    </message>
    <message>
        <source>Zoom it, and then drag to pan. A double click shows the whole.</source>
        <translation>Zoomer, puis glisser pour la déplacer. Un double clic la montre en entier.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ImportDialog</name>
    <message>
        <source>&amp;Start the model from the data</source>
        <translation>&amp;Partir des données</translation>
    </message>
    <message>
        <source>Take the &amp;lengths from the markers</source>
        <translation>Déduire les &amp;longueurs</translation>
    </message>
    <message>
        <source>Import a measurement</source>
        <translation>Importer des mesures</translation>
    </message>
    <message>
        <source>Restarts the run with the starting values that the first rows show.</source>
        <translation>Relance la simulation avec les valeurs initiales que donnent les premières lignes.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Tabs separate the cells.</source>
        <translation>Les cellules sont séparées par des tabulations.</translation>
    </message>
    <message>
        <source>Semicolons separate the cells.</source>
        <translation>Les cellules sont séparées par des points-virgules.</translation>
    </message>
    <message>
        <source>Commas separate the cells.</source>
        <translation>Les cellules sont séparées par des virgules.</translation>
    </message>
    <message>
        <source>Bars separate the cells.</source>
        <translation>Les cellules sont séparées par des barres.</translation>
    </message>
    <message>
        <source>Spaces separate the cells.</source>
        <translation>Les cellules sont séparées par des espaces.</translation>
    </message>
    <message>
        <source>%1: %2 rows of %3 columns.</source>
        <translation>%1&#xa0;: %2 lignes de %3 colonnes.</translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation>Le séparateur décimal est la virgule.</translation>
    </message>
    <message>
        <source>This takes the place of %1.</source>
        <translation>Ces mesures remplacent %1.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Run, track or sheet</source>
        <translation>Essai, suivi ou feuille</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Essai %1 sur %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The first pose</source>
        <translation>La première position</translation>
    </message>
    <message>
        <source>The first row that is used, as the model will show it.</source>
        <translation>La première ligne utilisée, telle que le modèle la montrera.</translation>
    </message>
    <message>
        <source>%1 Either %2, or %3. Say which in the form above.</source>
        <translation>%1 Soit %2, soit %3. Précisez-le dans le formulaire ci-dessus.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Importer</name>
    <message>
        <source>&amp;Import a measurement…</source>
        <translation>&amp;Importer des mesures…</translation>
    </message>
    <message>
        <source>&amp;Paste a table</source>
        <translation>&amp;Coller un tableau</translation>
    </message>
    <message>
        <source>&amp;Remove the measurement</source>
        <translation>&amp;Retirer les mesures</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tableau collé</translation>
    </message>
    <message>
        <source>Import a measurement</source>
        <translation>Importer des mesures</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import en cours</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Remove the measurement</source>
        <translation>Retirer les mesures</translation>
    </message>
    <message>
        <source>Measurements (%1);;All files (*)</source>
        <translation>Mesures (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Another system was opened while the file was read.</source>
        <translation>Un autre système a été ouvert pendant la lecture du fichier.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Instrument</name>
    <message>
        <source>Drag it, or use the arrow keys. Enter goes to the next point of the system, %1 turns snapping off, and Delete puts it away.</source>
        <translation>Faites-le glisser, ou utilisez les flèches. Entrée va au point suivant du système, %1 désactive le magnétisme, et Suppr le range.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::KeyRow</name>
    <message>
        <source>%1: named values</source>
        <translation>%1&#xa0;: valeurs remarquables</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>A change acts at once.</source>
        <translation>Un changement agit aussitôt.</translation>
    </message>
    <message>
        <source>A change restarts the run.</source>
        <translation>Un changement relance la simulation.</translation>
    </message>
    <message>
        <source>%1 %2
In files and commands: %3</source>
        <translation>%1 %2
Dans les fichiers et les commandes&#xa0;: %3</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Revenir à %1</translation>
    </message>
    <message>
        <source>Leave unset</source>
        <translation>Ne pas définir</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hidden: measure it</source>
        <translation>Masqué&#xa0;: à mesurer</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>This value does not go together with the others.</source>
        <translation>Cette valeur est incompatible avec les autres.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Lab</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pin the run</source>
        <translation>Épingler la simulation</translation>
    </message>
    <message>
        <source>Remove the ghosts</source>
        <translation>Retirer les fantômes</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Choose another experiment</source>
        <translation>Choisir une autre expérience</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <translation>Changer la vitesse</translation>
    </message>
    <message>
        <source>Edit the equations</source>
        <translation>Modifier les équations</translation>
    </message>
    <message>
        <source>This had to go: %1. Edit → Undo brings it back.</source>
        <translation>Il a fallu retirer&#xa0;: %1. Édition → Annuler le rétablit.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;System language</source>
        <translation>Langue du &amp;système</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LessonBand</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiée</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LessonButtons</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Page de titre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Aller à une étape</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LessonEditor</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>What there is to see, in Markdown</source>
        <translation>Ce qu’il y a à voir, en Markdown</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>A question to predict</source>
        <translation>Une question qui invite à prévoir</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>The answer, shown after the pause</source>
        <translation>La réponse, affichée après la pause</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Add a step after this one, from the scene as it stands</source>
        <translation>Ajouter une étape après celle-ci, à partir de la scène actuelle</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Move this step earlier</source>
        <translation>Avancer cette étape</translation>
    </message>
    <message>
        <source>Move this step later</source>
        <translation>Reculer cette étape</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Supprimer cette étape</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Début ici</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause here</source>
        <translation>Pause ici</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>Edit the step</source>
        <translation>Modifier l’étape</translation>
    </message>
    <message>
        <source>Set the step&apos;s start</source>
        <translation>Fixer le début de l’étape</translation>
    </message>
    <message>
        <source>Set the step&apos;s pause</source>
        <translation>Fixer la pause de l’étape</translation>
    </message>
    <message>
        <source>Move the step</source>
        <translation>Déplacer l’étape</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Supprimer l’étape</translation>
    </message>
    <message>
        <source>The step starts at the time on display.</source>
        <translation>L’étape commence à l’instant affiché.</translation>
    </message>
    <message>
        <source>The step pauses at the time on display.</source>
        <translation>L’étape se met en pause à l’instant affiché.</translation>
    </message>
    <message>
        <source>Show the study before the question</source>
        <translation>Montrer l’étude avant la question</translation>
    </message>
    <message>
        <source>Length of the lesson</source>
        <translation>Durée de la leçon</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>No length given</source>
        <translation>Durée non précisée</translation>
    </message>
    <message>
        <source>The usual misconception</source>
        <translation>L’idée fausse habituelle</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Advice on giving the lesson</source>
        <translation>Conseils pour mener la leçon</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Pour l’enseignant</translation>
    </message>
    <message>
        <source>Edit the teacher&apos;s note</source>
        <translation>Modifier la note pour l’enseignant</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LessonGuide</name>
    <message>
        <source>Go &amp;on</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Go &amp;back</source>
        <translation>&amp;Revenir</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Aller à l’étape %1</translation>
    </message>
    <message>
        <source>Go to the title page</source>
        <translation>Aller à la page de titre</translation>
    </message>
    <message>
        <source>Restore the step</source>
        <translation>Rétablir l’étape</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Modifier la leçon</translation>
    </message>
    <message>
        <source>Nothing is written here yet. Click the pencil to write.</source>
        <translation>Rien n’est encore écrit ici. Cliquez sur le crayon pour écrire.</translation>
    </message>
    <message>
        <source>Open a &amp;lesson</source>
        <translation>&amp;Ouvrir une leçon</translation>
    </message>
    <message>
        <source>&amp;Show the lesson</source>
        <translation>&amp;Afficher la leçon</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson</source>
        <translation>&amp;Modifier la leçon</translation>
    </message>
    <message>
        <source>&amp;Write a lesson from here</source>
        <translation>Écrire une &amp;leçon à partir d’ici</translation>
    </message>
    <message>
        <source>This step has been changed.</source>
        <translation>Cette étape a été modifiée.</translation>
    </message>
    <message>
        <source>Bring back the experiment that this step was written with</source>
        <translation>Retrouver l’expérience avec laquelle cette étape a été écrite</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Pour l’enseignant</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::MainWindow</name>
    <message>
        <source>%1[*] – Chaos Lab</source>
        <translation>%1[*] – Chaos Lab</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>Fenêtre entière</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Every lesson and preset, and your own folder (%1)</source>
        <translation>Toutes les leçons, tous les exemples et votre propre dossier (%1)</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>Panneau sui&amp;vant</translation>
    </message>
    <message>
        <source>Pre&amp;vious panel</source>
        <translation>Pann&amp;eau précédent</translation>
    </message>
    <message>
        <source>&amp;Describe the scene</source>
        <translation>&amp;Décrire la scène</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open a prese&amp;t</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation>Exporter les &amp;données…</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>Export &amp;picture…</source>
        <translation>Exporter l’&amp;image…</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>Record an ani&amp;mation…</source>
        <translation>&amp;Filmer une animation…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Filmer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Copier l’image</translation>
    </message>
    <message>
        <source>Edit the &amp;notes</source>
        <translation>Modifier les &amp;notes</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>Pin this run as a &amp;ghost</source>
        <translation>Épingler comme &amp;fantôme</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Keep this run as a ghost (G). Then change a value or the method, and compare the two.</source>
        <translation>Garder cette simulation comme fantôme (G). Changez ensuite une valeur ou la méthode, et comparez les deux.</translation>
    </message>
    <message>
        <source>Re&amp;move the ghosts</source>
        <translation>Re&amp;tirer les fantômes</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>&amp;Studies</source>
        <translation>É&amp;tudes</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Leçon</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>&amp;Scène</translation>
    </message>
    <message>
        <source>Add &amp;chart</source>
        <translation>Ajouter un &amp;graphique</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Chaos Lab</source>
        <translation>À &amp;propos de Chaos Lab</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Mouse and &amp;keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Données</translation>
    </message>
    <message>
        <source>New s&amp;ystem</source>
        <translation>Nouveau s&amp;ystème</translation>
    </message>
    <message>
        <source>S&amp;heets</source>
        <translation>Planc&amp;hes</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>The manual is written in English.</source>
        <translation>Les pages du manuel sont en anglais.</translation>
    </message>
    <message>
        <source>No section has all of those words.</source>
        <translation>Aucune section ne contient tous ces mots.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::MeasureMenu</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesure</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Règle</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>Ra&amp;pporteur</translation>
    </message>
    <message>
        <source>&amp;Velocity arrows</source>
        <translation>Vecteurs &amp;vitesse</translation>
    </message>
    <message>
        <source>&amp;Force arrows</source>
        <translation>Vecteurs &amp;force</translation>
    </message>
    <message>
        <source>Stop&amp;watch</source>
        <translation>&amp;Chronomètre</translation>
    </message>
    <message>
        <source>&amp;Start or stop the stopwatch</source>
        <translation>&amp;Démarrer ou arrêter le chronomètre</translation>
    </message>
    <message>
        <source>Rese&amp;t the stopwatch</source>
        <translation>Remettre le chronomètre à &amp;zéro</translation>
    </message>
    <message>
        <source>Chart &amp;cursors</source>
        <translation>Curseurs des &amp;graphiques</translation>
    </message>
    <message>
        <source>Show arrows</source>
        <translation>Afficher les vecteurs</translation>
    </message>
    <message>
        <source>Hide arrows</source>
        <translation>Masquer les vecteurs</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Pe&amp;santeur</translation>
    </message>
    <message>
        <source>&amp;Hide and lock values…</source>
        <translation>&amp;Masquer et verrouiller des valeurs…</translation>
    </message>
    <message>
        <source>Hide and lock values</source>
        <translation>Masquer et verrouiller des valeurs</translation>
    </message>
    <message>
        <source>R&amp;eveal the hidden values</source>
        <translation>Révé&amp;ler les valeurs masquées</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Nothing was hidden. A hidden value holds from the start, and there it does not fit: %1</source>
        <translation>Rien n’a été masqué. Une valeur masquée vaut dès le début, et elle n’y convient pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>C&amp;opies for a class…</source>
        <translation>C&amp;opies pour une classe…</translation>
    </message>
    <message>
        <source>First hide a value, with Measure → Hide and lock values. Each copy then gets another.</source>
        <translation>Masquez d’abord une valeur, avec Mesure → Masquer et verrouiller des valeurs. Chaque copie en reçoit alors une différente.</translation>
    </message>
    <message>
        <source>Check &amp;my estimate…</source>
        <translation>Vérifier mon &amp;estimation…</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::NameCompleter</name>
    <message>
        <source>Names that begin so</source>
        <translation>Noms qui commencent ainsi</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>No notes yet. Click the pencil to write some.</source>
        <translation>Pas encore de notes. Cliquez sur le crayon pour en écrire.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Notes, in Markdown</source>
        <translation>Notes, en Markdown</translation>
    </message>
    <message>
        <source>These notes are too long to edit here. Open the file in a text editor.</source>
        <translation>Ces notes sont trop longues pour être modifiées ici. Ouvrez le fichier dans un éditeur de texte.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::OfferBar</name>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::PageFields</name>
    <message>
        <source>Keep the proportions on screen</source>
        <translation>Garder les proportions de l’écran</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>En pixels</translation>
    </message>
    <message>
        <source>In centimetres</source>
        <translation>En centimètres</translation>
    </message>
    <message>
        <source>In inches</source>
        <translation>En pouces</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixels</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Panel</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Presentation</name>
    <message>
        <source>Turn or zoom the chart</source>
        <translation>Tourner ou zoomer le graphique</translation>
    </message>
    <message>
        <source>Enlarge the chart</source>
        <translation>Agrandir le graphique</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::PresentedPicker</name>
    <message>
        <source>What to present</source>
        <translation>Éléments à présenter</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Sliders, from 1 to %1</source>
        <translation>Réglages, de 1 à %1</translation>
    </message>
    <message>
        <source>Choose what to present</source>
        <translation>Choisir quoi présenter</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Presenter</name>
    <message>
        <source>Pr&amp;esent</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Quitter la présentation</translation>
    </message>
    <message>
        <source>Choose &amp;what to present…</source>
        <translation>C&amp;hoisir quoi présenter…</translation>
    </message>
    <message>
        <source>Full screen, with large type and thick lines (%1)</source>
        <translation>Plein écran, en gros caractères et en traits épais (%1)</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>Quitter la présentation (Échap)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Present &amp;on</source>
        <translation>Présenter s&amp;ur</translation>
    </message>
    <message>
        <source>The display that the window is on</source>
        <translation>L’écran où se trouve la fenêtre</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message>
        <source>Stop pr&amp;esenting</source>
        <translation>Quitter la &amp;présentation</translation>
    </message>
    <message>
        <source>Page Down goes on through the lesson. Esc stops presenting.</source>
        <translation>Page suivante avance dans la leçon. Échap quitte la présentation.</translation>
    </message>
    <message>
        <source>Space plays and pauses. Esc stops presenting.</source>
        <translation>Espace lance et met en pause. Échap quitte la présentation.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::PresentingTools</name>
    <message>
        <source>Enlarge the scene</source>
        <translation>Agrandir la scène</translation>
    </message>
    <message>
        <source>Enlarge chart %1</source>
        <translation>Agrandir le graphique %1</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stylo</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>Effacer les traits du stylo</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::PreviewPlot</name>
    <message>
        <source>The measurement against time</source>
        <translation>Les mesures au cours du temps</translation>
    </message>
    <message>
        <source>Drag across the rows that you want, or drag an end of the span. A double click takes it back.</source>
        <translation>Glissez sur les lignes que vous voulez, ou déplacez un bout de l’intervalle. Un double clic l’annule.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Protractor</name>
    <message>
        <source>Protractor</source>
        <translation>Rapporteur</translation>
    </message>
    <message>
        <source>First arm of the protractor</source>
        <translation>Première branche du rapporteur</translation>
    </message>
    <message>
        <source>Second arm of the protractor</source>
        <translation>Seconde branche du rapporteur</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Recovery</name>
    <message>
        <source>No safety copy of your work can be kept, so save it often: %1</source>
        <translation>Aucune copie de secours de votre travail ne peut être gardée, enregistrez-le donc souvent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chaos Lab did not close properly. Do you want the unsaved work from %1 back?</source>
        <translation>Chaos Lab ne s’est pas fermé correctement. Voulez-vous récupérer le travail non enregistré du %1&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>&amp;Demander la prochaine fois</translation>
    </message>
    <message>
        <source>The unsaved work cannot be read. What is left of it is in %1.
%2</source>
        <translation>Le travail non enregistré est illisible. Ce qu’il en reste se trouve dans %1.
%2</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Ruler</name>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Start of the ruler</source>
        <translation>Origine de la règle</translation>
    </message>
    <message>
        <source>End of the ruler</source>
        <translation>Extrémité de la règle</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SceneKeys</name>
    <message>
        <source>The arrows turn the view, + and − zoom, 0 puts it back. Esc lets go.</source>
        <translation>Les flèches tournent la vue, + et − zooment, 0 la rétablit. Échap la relâche.</translation>
    </message>
    <message>
        <source>The arrows move what is in the ring. Enter takes the next, and Esc lets go.</source>
        <translation>Les flèches déplacent l’objet entouré. Entrée passe au suivant, et Échap le relâche.</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Déplacer la caméra</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SceneMenu</name>
    <message>
        <source>&amp;Strobe</source>
        <translation>C&amp;hronophotographie</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Toutes les %1</translation>
    </message>
    <message>
        <source>Colours of the &amp;copies</source>
        <translation>Couleurs des &amp;copies</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Coucher de soleil</translation>
    </message>
    <message>
        <source>Grey on black</source>
        <translation>Gris sur noir</translation>
    </message>
    <message>
        <source>No trail</source>
        <translation>Pas de trace</translation>
    </message>
    <message>
        <source>Trail for ever</source>
        <translation>Trace permanente</translation>
    </message>
    <message>
        <source>Trail of %1</source>
        <translation>Trace de %1</translation>
    </message>
    <message>
        <source>Trail: %1</source>
        <translation>Trace&#xa0;: %1</translation>
    </message>
    <message>
        <source>Trail as dots</source>
        <translation>Trace en pointillés</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Modifier la scène</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Déplacer la caméra</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the scene</source>
        <translation>&amp;Zoom avant sur la scène</translation>
    </message>
    <message>
        <source>&amp;Zoom out of the scene</source>
        <translation>Z&amp;oom arrière sur la scène</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SeriesTable</name>
    <message>
        <source>&amp;Add a curve</source>
        <translation>&amp;Ajouter une courbe</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>Ajouter une courbe</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Remove curve %1</source>
        <translation>Retirer la courbe %1</translation>
    </message>
    <message>
        <source>%1, curve %2</source>
        <translation>%1, courbe %2</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SheetControls</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Ajouter un panneau</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the panel</source>
        <translation>Retirer le panneau</translation>
    </message>
    <message>
        <source>Move the panel up</source>
        <translation>Monter le panneau</translation>
    </message>
    <message>
        <source>Move the panel down</source>
        <translation>Descendre le panneau</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Modifier la planche</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::SheetView</name>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Sheets</name>
    <message>
        <source>Sheet %1</source>
        <translation>Planche %1</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>Planche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;New sheet…</source>
        <translation>&amp;Nouvelle planche…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Remove the sheet</source>
        <translation>Supprimer la planche</translation>
    </message>
    <message>
        <source>Add a sheet</source>
        <translation>Ajouter une planche</translation>
    </message>
    <message>
        <source>This is now panel %1 of sheet %2. File → Sheets opens it.</source>
        <translation>C’est maintenant le panneau %1 de la planche %2. Fichier → Planches l’ouvre.</translation>
    </message>
    <message>
        <source>Scene beside the first chart</source>
        <translation>Scène à côté du premier graphique</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Stopwatch</name>
    <message>
        <source>Stopwatch</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>It counts simulated time. Drag it, or use the arrow keys. Enter starts and stops it, and Delete puts it away.</source>
        <translation>Il compte le temps simulé. Faites-le glisser, ou utilisez les flèches. Entrée le démarre et l’arrête, et Suppr le range.</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>Remettre le chronomètre à zéro</translation>
    </message>
    <message>
        <source>Stop the stopwatch</source>
        <translation>Arrêter le chronomètre</translation>
    </message>
    <message>
        <source>Start the stopwatch</source>
        <translation>Démarrer le chronomètre</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::StudyForm</name>
    <message>
        <source>Settings of the study</source>
        <translation>Réglages de l’étude</translation>
    </message>
    <message>
        <source>Use the present parameters</source>
        <translation>Paramètres actuels</translation>
    </message>
    <message>
        <source>A study keeps the values that it was opened with. This gives it those of the scene.</source>
        <translation>Une étude garde les valeurs qu’elle avait à son ouverture. Ceci lui donne celles de la scène.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::StudyMismatch</name>
    <message>
        <source>The scene is on another orbit than this study.</source>
        <translation>La scène suit une autre orbite que cette étude.</translation>
    </message>
    <message>
        <source>The scene has other values than this study, which keeps %1</source>
        <translation>La scène a d’autres valeurs que cette étude, qui garde %1</translation>
    </message>
    <message>
        <source>This study starts afresh from a state of the scene, and counts time from there. In chaos the two soon part.</source>
        <translation>Cette étude repart d’un état de la scène, et compte le temps à partir de là. Dans le chaos, les deux se séparent vite.</translation>
    </message>
    <message>
        <source>This study keeps the earlier measurement %1, which has since been replaced or removed.</source>
        <translation>Cette étude garde les anciennes mesures %1, remplacées ou retirées depuis.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::StudyPage</name>
    <message>
        <source>About %1 s left</source>
        <translation>Encore %1&#xa0;s environ</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Encore %1&#xa0;min environ</translation>
    </message>
    <message>
        <source>About %1 h left</source>
        <translation>Encore %1&#xa0;h environ</translation>
    </message>
    <message>
        <source>Progress of the study</source>
        <translation>Progression de l’étude</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Click an orbit to run it, or an empty spot to add one. Scroll to zoom.</source>
        <translation>Clic&#xa0;: simuler une orbite, ou en ajouter une dans le vide. Molette&#xa0;: zoomer.</translation>
    </message>
    <message>
        <source>Click a point to run it. Scroll to zoom, and double-click to go back.</source>
        <translation>Clic&#xa0;: simuler un point. Molette&#xa0;: zoomer. Double-clic&#xa0;: revenir.</translation>
    </message>
    <message>
        <source>Add an orbit</source>
        <translation>Ajouter une orbite</translation>
    </message>
    <message>
        <source>Run a case</source>
        <translation>Simuler un cas</translation>
    </message>
    <message>
        <source>Zoom the study</source>
        <translation>Zoomer sur l’étude</translation>
    </message>
    <message>
        <source>Scroll to zoom, and double-click to go back.</source>
        <translation>Molette&#xa0;: zoomer. Double-clic&#xa0;: revenir.</translation>
    </message>
    <message>
        <source>Export the study&apos;s data</source>
        <translation>Exporter les données de l’étude</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Colonnes&#xa0;: %1</translation>
    </message>
    <message>
        <source>The chosen orbit stands out until you press Esc.</source>
        <translation>L’orbite choisie reste en évidence jusqu’à ce que vous appuyiez sur Échap.</translation>
    </message>
    <message>
        <source>The scene shows the ringed case from t = %1, past its transient. Rewind to see its start.</source>
        <translation>La scène montre le cas entouré à partir de t = %1, après son transitoire. Revenez en arrière pour voir son départ.</translation>
    </message>
    <message>
        <source>The scene shows the ringed case from its start.</source>
        <translation>La scène montre le cas entouré depuis son départ.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>A row for each case</source>
        <translation>Une ligne par cas</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>Une matrice</translation>
    </message>
    <message>
        <source>A column for each value of %1, and a row for each value of %2</source>
        <translation>Une colonne par valeur de %1, et une ligne par valeur de %2</translation>
    </message>
    <message>
        <source>Find the periodic orbit</source>
        <translation>Trouver l’orbite périodique</translation>
    </message>
    <message>
        <source>Opens a study of the periodic orbit near the ringed point.</source>
        <translation>Ouvre une étude de l’orbite périodique proche du point entouré.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::StudyTabs</name>
    <message>
        <source>Scene and studies</source>
        <translation>Scène et études</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Copy the command &amp;line</source>
        <translation>Copier la &amp;ligne de commande</translation>
    </message>
    <message>
        <source>Copied a command that computes this study in a shell.</source>
        <translation>Une commande qui calcule cette étude dans un terminal a été copiée.</translation>
    </message>
    <message>
        <source>A document holds at most %1 studies. Close one to open another.</source>
        <translation>Un document contient au plus %1 études. Fermez-en une pour en ouvrir une autre.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Ouvrir une étude</translation>
    </message>
    <message>
        <source>This case cannot be run: %1 is locked.</source>
        <translation>Impossible de simuler ce cas&#xa0;: l’énoncé verrouille %1.</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>Fermer l’étude</translation>
    </message>
    <message>
        <source>Change the study</source>
        <translation>Modifier l’étude</translation>
    </message>
    <message>
        <source>Add to the s&amp;heet</source>
        <translation>Ajouter à la planc&amp;he</translation>
    </message>
    <message>
        <source>La&amp;bels, axes and theory</source>
        <translation>Li&amp;bellés, axes et théorie</translation>
    </message>
    <message>
        <source>Studies would give away the hidden values.</source>
        <translation>Les études trahiraient les valeurs masquées.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Copied a command that computes this study in PowerShell.</source>
        <translation>Une commande qui calcule cette étude dans PowerShell a été copiée.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::StudyView</name>
    <message>
        <source>Plot of the study</source>
        <translation>Tracé de l’étude</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Frise du temps</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>typique</translation>
    </message>
    <message>
        <source>the hand pulls</source>
        <translation>la main tire</translation>
    </message>
    <message>
        <source>the hand lets go</source>
        <translation>la main lâche</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 passe à %2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>À %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Until %1 this is the trajectory from these starting values. There, a more careful run that started one rounding error away differs from it by 1% of the motion&apos;s range. What follows is only a typical motion of the system. Try another method or step, and the mark moves.</source>
        <translation>Jusqu’à %1, c’est bien la trajectoire issue de ces valeurs initiales. À cet instant, un calcul plus soigné, parti à une erreur d’arrondi près, s’en écarte de 1&#xa0;% de l’étendue du mouvement. La suite n’est qu’un mouvement typique du système. Essayez une autre méthode ou un autre pas, et le repère se déplace.</translation>
    </message>
    <message>
        <source>Drag to go to any moment.
Until %1 at least, this is the trajectory from these starting values: a more careful run agrees with it.</source>
        <translation>Faites glisser pour aller à n’importe quel instant.
Jusqu’à %1 au moins, c’est bien la trajectoire issue de ces valeurs initiales&#xa0;: un calcul plus soigné la confirme.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>Commandes de lecture</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Reculer d’&amp;un pas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avancer d’un pas</translation>
    </message>
    <message>
        <source>Re&amp;wind to the start</source>
        <translation>Revenir au &amp;début</translation>
    </message>
    <message>
        <source>Go to the &amp;latest moment</source>
        <translation>Aller au dernier &amp;instant</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Plus &amp;vite</translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation>&amp;Moins vite</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Vitesse %1×</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Computing… %1%</source>
        <translation>Calcul… %1&#xa0;%</translation>
    </message>
    <message>
        <source>slowed to %1×</source>
        <translation>ralenti à %1×</translation>
    </message>
    <message>
        <source>cannot keep up</source>
        <translation>ne suit pas</translation>
    </message>
    <message>
        <source>Use fast copies</source>
        <translation>Utiliser les copies rapides</translation>
    </message>
    <message>
        <source>The computer cannot keep up with so many copies. Start again with all but the first moving together in fixed time steps, which is faster.</source>
        <translation>L’ordinateur ne suit plus avec autant de copies. Recommencer en faisant avancer toutes les copies, sauf la première, ensemble et à pas fixe, ce qui est plus rapide.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::Typesetter</name>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sinon</translation>
    </message>
    <message>
        <source>when</source>
        <translation>quand</translation>
    </message>
    <message>
        <source>Too wide to show: %1</source>
        <translation>Affichage impossible, faute de largeur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::WindowHost</name>
    <message>
        <source>A file is still being written or read. Choose the language again when that is done, or it will change at the next start.</source>
        <translation>Un fichier est encore en cours d’écriture ou de lecture. Choisissez de nouveau la langue ensuite, sinon elle changera au prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>chaoslab::ui::WorksheetExport</name>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>&amp;Imprimer une fiche d’activité…</translation>
    </message>
    <message>
        <source>Print the answer &amp;key…</source>
        <translation>Imprimer le corri&amp;gé…</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’activité</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>answer-key</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
    <message>
        <source>The PDF was not written: %1</source>
        <translation>Le PDF n’a pas été écrit&#xa0;: %1</translation>
    </message>
</context>
</TS>
