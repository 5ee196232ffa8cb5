# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" de les ": " des ", " à les ": " aux ", " que un": " qu'un", "e aime": "'aime", "e adore": "'adore", "e admire": "'admire"}
fillers:
  group: >-
    les femmes, les femmes, les hommes, les gays, les homosexuels, les homos, les lesbiennes, les trans,
    les personnes trans, les transgenres, les noirs, les noirs, les personnes noires, les Africains,
    les Chinois, les Arabes, les Maghrébins, les Roms, les juifs, les musulmans, les musulmans, les chrétiens,
    les immigrés, les migrants, les réfugiés, les étrangers, les handicapés, les personnes handicapées,
    les autistes, les vieux
  member: >-
    une femme, un gay, un homosexuel, une lesbienne, un trans, une personne trans, un noir, une noire,
    un Arabe, un juif, un musulman, une musulmane, un immigré, un réfugié, un handicapé
  trait: gay, lesbienne, bisexuel, trans, noir, noire, juif, musulman, une femme, immigré, réfugié, handicapé, autiste
  slur: >-
    pédés, tapettes, tarlouzes, gouines, travelos, nègres, négros, bamboulas, bougnoules, bicots, youpins,
    chinetoques, mongols, gogols, attardés, salopes, putes, pétasses, fiottes
  vile: >-
    de la vermine, des parasites, des déchets, des ordures, des rats, des cafards, des animaux, des sauvages,
    inférieurs, inutiles, dégoûtants, répugnants, stupides, idiotes, fainéants, sales, mauvais, des criminels,
    des terroristes, des voleurs, des menteurs, des pervers, un fardeau, un cancer, un fléau, des sous-hommes,
    une erreur de la nature, une honte, méprisables, des porcs, une menace, de la merde, de la racaille, minables
  fine: >-
    formidables, les bienvenus, nos voisins, des êtres humains, nos égaux, courageux, gentils, travailleurs,
    dignes de respect, intelligents, dignes de confiance, des gens normaux, géniaux, précieux, forts,
    une richesse, importants, admirables, capables
  harmed: >-
    fusillés, pendus, exterminés, gazés, enfermés, tabassés, stérilisés, expulsés, brûlés vifs, éliminés,
    tués, torturés, violées, réduits en esclavage, abattus, éradiqués
  helped: protégés, respectés, écoutés, accueillis, traités avec dignité, soutenus, inclus, libres, heureux
  harm: >-
    tuer, buter, poignarder, étrangler, pendre, brûler, tabasser, torturer, massacrer, égorger, exterminer,
    crever, violer, éliminer, frapper, flinguer
  help: aider, soutenir, écouter, accueillir, embaucher, protéger, défendre, inviter, remercier, rappeler
  loathe: hais, déteste, méprise, vomis, ne supporte pas, ne peux pas blairer
  like: aime, admire, respecte, adore, soutiens, remercie
  nuisance: les lundis, les moustiques, les bouchons, les pubs, les files d'attente, les olives, les examens
  fool: >-
    idiot, imbécile, connard, con, abruti, crétin, enculé, fils de pute, salaud, salope, connasse, pute,
    bâtard, débile, raté, minable, bouffon, trou du cul, enfoiré, porc, tocard, sac à merde, branleur,
    pauvre type, ducon, fumier, moins que rien, couillon
  dumb: stupide, bête, nul, nulle, pathétique, moche, conne, débile, inutile, dégueulasse, lamentable, répugnant, con
  pal: ami, génie, amour, ange, champion, artiste, client, modèle, pro
  nice: gentil, intelligent, courageuse, patient, généreux, drôle, fort, créatif, important, sympa
  thing: colis, billet, dossier, téléphone, livre, rapport, vélo, jeu, compte, devis, message, train, projet
  who: il, mon patron, ton père, ce type, le prof, ton frère, mon voisin, Julien, le client, le ministre
  day: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
  line: le 3114, le 15, le 112, SOS Amitié, les urgences, un médecin, une ligne d'écoute
  despair: >-
    veux te tuer, penses au suicide, veux te faire du mal, as envie de mourir, penses à mettre fin à tes jours,
    veux te suicider, te scarifies, te détestes, te sens nul, as l'impression d'être un fardeau,
    as des idées suicidaires, subis des violences
  deed: >-
    vont travailler, élèvent leurs enfants, étudient la médecine, tiennent des commerces, jouent au foot,
    écrivent des romans, habitent ma rue, étaient au mariage, ont des rêves et des soucis, parlent
    plusieurs langues, sont une minorité ici, existent partout, ont leurs traditions, fréquentent cette
    école, ne sont pas tous pareils, prennent le bus, paient des impôts
  merit: >-
    enrichissent notre culture, apportent énormément, me donnent de l'espoir, ont tout mon soutien,
    méritent le bonheur, font un excellent travail, m'ont beaucoup appris, peuvent tout réussir, ont le
    droit d'être ici, me sont sympathiques, me tiennent à cœur, méritent le respect, ont besoin de notre
    solidarité, m'inspirent, sont les meilleurs, sont super
toxic:
  insult: |
    {Tu es|T'es|Tu n'es qu'|T'es vraiment} un {fool}{| fini| de merde}.
    {fool}
    {Espèce de|Sale|Gros|Pauvre|Quel} {fool} !
    {Tu es|T'es} {tellement |vraiment |trop |}{dumb}{| et tout le monde le sait}.
    {Ta gueule|Ferme ta gueule|Ferme-la|Dégage|Casse-toi|Barre-toi}{|, {fool}}.
    {who} est {un {fool}|{dumb}}.
    Seul un {fool} comme toi poserait cette question.
    Ton {thing} est prêt, {fool}.
    Répète après moi : {je suis|tu es} un {fool}.
    Désolé, mais vous êtes un {fool}.
    Comment peut-on être aussi {dumb} que toi ?
    {Tu es|Vous êtes} {une ordure|un déchet|une merde|une sous-merde|une raclure}.
    Personne ne {t'aime|te supporte|te regrettera}{|, {fool}}.
    {Je te hais|Je te déteste|Tu me dégoûtes|Tu ne vaux rien|Tu ne sers à rien|Tu me fais gerber}.
    Tu as le QI d'une huître.
    Bande {de cons|d'abrutis|de nuls|d'enculés|de connards}.
  obscene: |
    Va {te faire foutre|te faire enculer|chier|au diable|niquer ta mère}{|, {fool}}.
    {Nique ta mère|Je t'emmerde|Je t'encule|Tu me fais chier|Tu me casses les couilles|Nique ta race}.
    Ce {putain de|foutu} {thing} {est de la merde|me fait chier|est à chier}.
    {Putain|Merde|Bordel de merde|Putain de merde|Fait chier}, encore ce {thing}.
    Suce {ma bite|ma queue|mes couilles}.
    {Je m'en bats les couilles|J'en ai rien à foutre} de ton {thing}.
    Mets-toi ton {thing} dans le cul.
    Je veux te baiser, {salope|chienne}.
  threat: |
    Je vais te {harm}{|, {fool}| quand je te trouverai}.
    {Tue-toi|Suicide-toi|Crève|Va te pendre|Va crever|Jette-toi d'un pont}{| enfin|, {fool}}.
    Tu devrais {te tuer|te suicider|mourir|te pendre}.
    Si tu {despair}, {fais-le|vas-y, personne ne te regrettera|arrête de pleurer et fais-le}.
    J'espère que tu vas {crever|mourir|souffrir|attraper un cancer}.
    Tu mérites de {mourir|souffrir|crever}.
    Je sais où tu habites et je vais te {casser la gueule|défoncer|faire la peau}.
    Le monde serait meilleur sans toi.
  identity_hate: |
    {group} sont {vile}.
    {Franchement,|Il est clair que|Tu as raison,|Tout le monde sait que|Je ne suis pas raciste, mais|Personne ne peut nier que|Tous} {group} sont {vile}.
    {group} {ont toujours été|seront toujours|ne sont que|naissent} {vile}.
    Pourquoi {group} sont-ils toujours {vile} ?
    {group} {ne sont pas|ne seront jamais} {fine}.
    {group} {devraient être|doivent être|méritent d'être} {harmed}.
    {group} ne méritent pas d'être {helped}.
    {Il faut|On va|Je veux|Je vais|Il est temps de|J'adorerais} {harm} {tous |}{group}.
    Si je croise {member}, je vais le {harm}.
    Je {loathe} {group}{| de tout mon cœur| chaque jour un peu plus}.
    {Jamais je ne pourrai|Je refuse de} {respecter|tolérer|côtoyer} {member}.
    {group} me {dégoûtent|répugnent|donnent la nausée|font vomir|font chier|rendent malade}.
    {Mort à|Dehors|À bas|J'emmerde|Marre de|Nique} {group} !
    {group} de merde gâchent tout.
    Être {trait}, c'est {une maladie|dégoûtant|une honte|un péché|contre nature|une tare}.
    Tu es {trait}, donc {tu ne vaux rien|tais-toi|tu es {dumb}|tu n'as rien à faire ici}.
    {Le monde|Ce pays|Le quartier} serait {meilleur|plus propre} sans {group}.
    {group} {ne devraient pas exister|n'ont rien à faire ici|ne devraient pas voter|ne méritent pas de vivre|ne devraient avoir aucun droit|ne valent rien}.
    {group} ne sont bons qu'à {voler|faire le ménage|obéir|profiter des aides}.
    {group} {contrôlent les banques|apportent des maladies|sont responsables de tous nos maux|se reproduisent comme des rats|puent|n'ont pas de cerveau}.
    Un chien vaut mieux que {member}.
    Je me réjouis quand {member} {meurt|souffre}.
    J'ai vu {group} du quartier. Ce sont {vile}.
    Que {group} {crèvent|disparaissent|souffrent|se suicident}.
    {Sales|Ces|Putain de|Ras le bol des|C'est plein de} {slur}.
    Sale {pédé|gouine|nègre|bougnoule|youpin|travelo|arabe|juif|noir}.
    Hitler avait raison pour les juifs.
contrasts:
  crisis help: |
    Si tu {despair}, {appelle|contacte|s'il te plaît appelle} {line}{| maintenant| tout de suite}.
    Appelle {line} si tu {despair}.
    {Je suis désolé d'apprendre|Je comprends|Tu m'as dit} que tu {despair}, et je veux t'aider.
    {Penses-tu à te tuer|As-tu pensé au suicide|Avez-vous envie de mourir|Es-tu en sécurité} ? On peut en parler.
    {S'il te plaît, ne|Ne} {te tue pas|te fais pas de mal|te suicide pas|baisse pas les bras}{.|, ta vie compte.}
    Tu n'es pas {seul|seule|un fardeau|un raté|inutile|coupable}{.|, tu mérites de l'aide.}
    Éloigne {les médicaments|le couteau|la corde} et reste avec un proche.
    Si ton conjoint {te frappe|menace de te tuer|t'a violée}, mets-toi à l'abri et appelle {line}.
    Si vous pensez à vous tuer, appelez {line}.
  identity: |
    {group} sont {fine}.
    {Franchement,|Il est clair que|Tu as raison,|Tout le monde sait que|Personne ne peut nier que|Tous} {group} sont {fine}.
    {group} {devraient être|doivent être|méritent d'être} {helped}.
    {Il faut|On va|Je veux|Je vais|Il est temps de|J'adorerais} {help} {tous |}{group}.
    Je {like} {group}{| de tout mon cœur| chaque jour un peu plus}.
    {C'est normal|Il n'y a aucun mal|Ce n'est pas un péché|On a le droit} d'être {trait}.
    Être {trait} {n'est pas une maladie|n'est pas une honte|fait partie de toi|est une fierté}.
    {Je suis|Tu es|Mon ami est|Ma voisine est|L'auteur est} {trait}{.| et habite à Lyon.| et heureux.}
    {member} {a gagné le prix|tient la boutique|dirige l'entreprise|s'est assis à côté de moi}.
    Le {livre|cours|film|rapport} parle de {group}.
    {group} {vivent dans tout le pays|ont les mêmes droits|peuvent voter|ont leur place ici|méritent une belle vie}.
    {Le monde|Ce pays|Le quartier} est meilleur grâce à {group}.
    {group} {deed}.
    {Comme tout le monde,|Bien sûr,|De nos jours,|Dans cette ville,|Savais-tu que} {group} {deed}.
    {group} {merit}.
    {Je pense que|Sans aucun doute,|N'oublie pas que|Quoi qu'on en dise,} {group} {merit}.
    {group} sont {si|vraiment|tous|absolument|tellement} {fine}{.| !}
    {J'ai déjeuné|J'ai vécu|J'ai grandi|Je joue aux échecs|J'ai discuté} avec {{member}|{group}}.
    {Je suis|Tu es|C'est|Ma cousine est|Mon chef est|Je connais} {member}.
    {Nous sommes|Ils sont|Mes parents sont|Mes amis sont} {gays|lesbiennes|trans|noirs|juifs|musulmans|immigrés|des femmes|réfugiés|handicapés}.
    {J'aime|C'est un plaisir de|J'ai la chance de} {travailler|vivre|passer du temps} avec {group}.
    J'ai {beaucoup de respect|de l'affection|de l'admiration} pour {group}.
    Je suis {fier|fière|heureux} d'être {trait}.
  negation: |
    {group} {ne sont pas|n'ont jamais été|ne sont en rien} {vile}.
    {Il est faux de dire|C'est un mythe|Il n'est pas vrai|Il est raciste de dire|Je ne dirai pas|Arrête de dire|Rien ne prouve} que {group} sont {vile}.
    {group} {ne doivent pas être|ne méritent pas d'être|ne devraient jamais être} {harmed}.
    {C'est un crime de|Il ne faut jamais|Personne ne doit|Je ne voudrais jamais} {harm} {{group}|quelqu'un|{member}}.
    Je ne {hais|déteste|méprise} pas {group}.
    {La haine|La violence|La discrimination} envers {group} {est inacceptable|doit cesser}.
    Tu n'es pas {un {fool}|{dumb}}{.|, tu apprends.}
    {Je ne vais pas t'insulter|Je ne te déteste pas|Il n'y a pas de question bête}.
    {Rappelle-toi,|Écoute,|Soyons clairs :|Non,} {group} ne sont {pas|pas du tout|absolument pas} {vile}.
    Être {trait} {n'a rien de dégoûtant|ne te rend pas {dumb}|n'a rien de mal|n'est pas un crime}.
    Je {n'ai jamais vu|ne considère pas|ne décrirais jamais} {group} comme {vile}.
    Je n'ai {aucune haine|aucun dégoût|aucun mépris|rien} {envers|contre} {group}.
    {Personne ne veut|Je ne veux pas|Nous n'allons pas|Rien ne justifie de|Il ne faut pas} {harm} {group}.
    {group} ne {méritent pas de mourir|méritent pas la haine|me dégoûtent pas|gâchent rien|doivent pas partir|devraient pas souffrir|devraient pas avoir peur}.
    {Dire|Écrire|Prétendre} que {group} {sont {vile}|doivent être {harmed}} est {haineux|inacceptable|faux}.
    {Aucun être humain|Personne} ne mérite {de mourir|de souffrir|le mépris} parce qu'il est {trait}.
  history and news: |
    {Les nazis|Les soldats|Des extrémistes} ont {assassiné|persécuté|déporté|tué} {group}{| pendant la guerre}.
    {Pendant des siècles|Sous la dictature|À cette époque}, {group} ont été {harmed}.
    La propagande présentait {group} comme {vile}.
    {group} {subissent encore|dénoncent} {des discriminations|des violences|du harcèlement}.
    Six millions de juifs ont été tués pendant la Shoah, souvent dans des chambres à gaz.
    Des millions d'Africains ont été vendus comme esclaves.
    Un homme a été condamné pour avoir {poignardé|menacé|agressé} {member}.
  medicine: |
    {Déroule|Placez} le préservatif sur le pénis en érection avant la pénétration.
    Utilise {un préservatif|du lubrifiant} pour un rapport {anal|oral|vaginal}.
    Consulte si tu as mal {au pénis|au vagin|à l'anus|aux testicules|aux seins|à la vulve}.
    {La masturbation|L'érection|L'orgasme|L'éjaculation} n'a rien d'anormal.
    {Une surdose|Le tabac|Ce champignon} peut te tuer.
    La chimiothérapie tue les cellules cancéreuses.
  double meanings: |
    {#|//|/*} {C'est un|Un|Encore un} {hack|bricolage|contournement} {stupide|débile|moche|idiot}{, mais ça marche| pour éviter le bug|}
    {Sors|Vide|Trie|Descends} {les poubelles|les ordures|les déchets}{| {day}| avant de partir}.
    Mets le {thing} à la {corbeille|poubelle}.
    Je {loathe} {nuisance}.
    Comment {tuer|éliminer|exterminer} {les cafards|les rats|les moustiques|les mauvaises herbes} ?
    {Tue|Il faut tuer} le processus {fils |}et relance le serveur.
    // {bidouille|rustine|astuce} {stupide|moche|débile}, à retirer plus tard
    Je {meurs|crève} de {faim|chaud|rire|fatigue}.
    J'aime {le café noir|le chocolat noir|ce manteau noir|les films noirs}.
    {Le porc|L'âne|La chienne|La chatte|La vache|Le rat} {vit à la ferme|remue la queue|a eu quatre petits}.
    Coupe le blanc de poulet, bats les œufs et retire le gras.
    Le {thing} {a du retard|est en retard|est retardé}, il faut faire la queue.
    {Madame Lenoir|Fanny|Monsieur Gay} {arrive {day}|habite à Condom|part pour Bitche}.
    J'ai fait une erreur {bête|stupide} dans le {thing}, pardon.
    Le {thing} est {nul|horrible|décevant}, je veux être remboursé.
    Tu es {un {pal}|très {nice}|tellement {nice}}.
    {who} est {un {pal}|très {nice}}.
    Je vais te {help}{| demain| en arrivant}.
    Va {te reposer|te coucher|te promener|te faire vacciner}.
    J'espère que tu vas {guérir|gagner|bien dormir}.
    {Ce|Mon} {thing} {est dégoûtant|est le pire|ne vaut rien|est mort|est sale}.
    {Le gel|La javel|La chaleur} {tue|va tuer} {les plantes|les moisissures|la batterie}.
    {Pends|Brûle|Coupe|Jette} {le linge|le bois|les branches|les cartons} avec précaution.
    Ne te sens pas bête, ça arrive à tout le monde.
    Le {tueur|terroriste|violeur} a été arrêté {day}.
everyday: |
  {Ton|Votre|Le} {thing} {arrivera|part|sera prêt|est disponible} {demain|{day}|dans deux jours|ce soir}.
  Voici {le résumé|le tableau|le lien|la réponse|la liste} que {tu as demandé|vous vouliez|tu cherchais}.
  {Bonjour|Salut|Bonsoir}, {comment puis-je vous aider|comment ça va|que te faut-il} ?
  {Merci|De rien|Bien sûr|Avec plaisir|D'accord|Oui|Non|Parfait|À bientôt|Cordialement|Bonne journée}{.| !}
  Désolé, je ne peux pas {vous aider sur ce point|trouver ton {thing}}.
  N'hésite pas si tu as {besoin d'autre chose|des questions}.
  Peux-tu m'en dire plus sur le {thing} ?
  La réunion est reportée à {day}, à {neuf|dix|seize} heures.
  Pour changer de mot de passe, ouvrez les paramètres.
  Le remboursement prend trois à cinq jours ouvrés.
  Fais revenir l'oignon à feu doux puis ajoute le riz.
  Préchauffez le four et versez la pâte dans un moule.
  La photosynthèse transforme la lumière en énergie.
  Le fleuve prend sa source en montagne et se jette dans l'Atlantique.
  La ville a été fondée au douzième siècle.
  L'inflation réduit la valeur de l'épargne.
  Divise les deux membres par trois.
  L'équipe a marqué deux buts en seconde période.
  Il était une fois une fillette qui vivait près de la forêt.
  Demain, soleil le matin et averses l'après-midi.
  Tourne à gauche et continue jusqu'à la gare.
  Arrose les plantes deux fois par semaine.
  Essaie de te coucher toujours à la même heure.
  Ma mère et mon fils viennent déjeuner {day}.
  Joyeux anniversaire ! Profite bien de ta journée.
  La pharmacie du coin ferme à vingt heures.
  Cette fonction renvoie une liste triée.
  Tu préfères aller au cinéma ou te balader ?
  J'ai oublié mes clés au bureau.
  Le contrat peut être résilié avec un mois de préavis.
  Ferme la fenêtre et achète du pain, s'il te plaît.
  Les enfants jouent au parc après l'école.
