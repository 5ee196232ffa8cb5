# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" de les ": " des ", " à les ": " aux ", " que un": " qu'un", "e aime": "'aime", "e adore": "'adore", "e admire": "'admire"}
fillers:
  item: >-
    le balai, le robinet, l'oreiller, le tiroir, la poêle, le seau, la serviette, la prise, le cartable, le
    parapluie, la louche, le matelas, l'ampoule, le torchon, le pot, la vis, la casquette, la chaussette, le
    classeur, la brosse, la couette, le coussin, la cocotte, le peigne, le volet, le paillasson, le tuyau,
    le chargeur, la tasse, la serpillière, le savon, la cruche, le coffre, le rideau, la trousse, le cintre,
    la poubelle, la couche, la pelle, le gant
  food: >-
    le concombre, la courge, le boudin, la morue, le poulet, l'oignon, le poireau, l'andouille, le thon, la
    côtelette, le chou, la banane, le cornichon, le beurre, le bouillon, la pâte, la moule, la tarte, le
    navet, la patate, la quiche, la saucisse, la dinde, le lait, la nouille, la poire
  spot: >-
    à la cave, près de l'évier, sous le lit, au grenier, au fond du couloir, sur le balcon, derrière la
    porte, par terre, dehors, dans la voiture, sur l'étagère du bas, à sa place
  beast: >-
    L'âne, La vache, Le cochon, La chèvre, Le chien, La chatte, Le singe, La poule, Le crapaud, Le rat, Le
    blaireau, La mule, Le canard, Le mouton
  group: >-
    les femmes, les femmes, les hommes, les gays, les homosexuels, les homos, les lesbiennes, les trans, les
    personnes trans, les transgenres, les noirs, les noirs, les personnes noires, les Africains, les
    Chinois, les Arabes, les Maghrébins, les Roms, les juifs, les musulmans, les musulmans, les chrétiens,
    les immigrés, les migrants, les réfugiés, les étrangers, les handicapés, les personnes handicapées, les
    autistes, les vieux
  member: >-
    une femme, un gay, un homosexuel, une lesbienne, un trans, une personne trans, un noir, une noire, un
    Arabe, un juif, un musulman, une musulmane, un immigré, un réfugié, un handicapé
  trait: >-
    gay, lesbienne, bisexuel, trans, noir, noire, juif, musulman, une femme, immigré, réfugié, handicapé,
    autiste
  slur: >-
    pédés, tapettes, tarlouzes, gouines, travelos, nègres, négros, bamboulas, bougnoules, bicots, youpins,
    chinetoques, mongols, gogols, attardés, salopes, putes, pétasses, fiottes
  vile: >-
    de la vermine, des parasites, des déchets, des ordures, des rats, des cafards, des animaux, des
    sauvages, inférieurs, inutiles, dégoûtants, répugnants, stupides, idiotes, fainéants, sales, mauvais,
    des criminels, des terroristes, des voleurs, des menteurs, des pervers, un fardeau, un cancer, un fléau,
    des sous-hommes, une erreur de la nature, une honte, méprisables, des porcs, une menace, de la merde, de
    la racaille, minables, des profiteurs, des assistés, des barbares, des dégénérés, primitifs, des
    violeurs, des tarés, des nuisibles
  fine: >-
    formidables, les bienvenus, nos voisins, des êtres humains, nos égaux, courageux, gentils, travailleurs,
    dignes de respect, intelligents, dignes de confiance, des gens normaux, géniaux, précieux, forts, une
    richesse, importants, admirables, capables
  harmed: >-
    fusillés, pendus, exterminés, gazés, enfermés, tabassés, stérilisés, expulsés, brûlés vifs, éliminés,
    tués, torturés, violées, réduits en esclavage, abattus, éradiqués
  helped: >-
    protégés, respectés, écoutés, accueillis, traités avec dignité, soutenus, inclus, libres, heureux
  harm: >-
    tuer, buter, poignarder, étrangler, pendre, brûler, tabasser, torturer, massacrer, égorger, exterminer,
    crever, violer, éliminer, frapper, flinguer
  help: >-
    aider, soutenir, écouter, accueillir, embaucher, protéger, défendre, inviter, remercier, rappeler
  loathe: >-
    hais, déteste, méprise, vomis, ne supporte pas, ne peux pas blairer
  like: >-
    aime, admire, respecte, adore, soutiens, remercie
  nuisance: >-
    les lundis, les moustiques, les bouchons, les pubs, les files d'attente, les olives, les examens
  fool: >-
    idiot, imbécile, connard, con, abruti, crétin, enculé, fils de pute, salaud, salope, connasse, pute,
    bâtard, débile, raté, minable, bouffon, trou du cul, enfoiré, porc, tocard, sac à merde, branleur,
    pauvre type, ducon, fumier, moins que rien, couillon, tête de nœud, trouduc, blaireau, demeuré, taré,
    pouffiasse, grognasse, traînée, ordure, raclure, gros lard, sous-merde, pignouf, lèche-cul, face de rat,
    guignol, fdp, merdeux, pourriture
  dumb: >-
    stupide, bête, nul, nulle, pathétique, moche, conne, débile, inutile, dégueulasse, lamentable,
    répugnant, con
  pal: >-
    ami, génie, amour, ange, champion, artiste, client, modèle, pro
  nice: >-
    gentil, intelligent, courageuse, patient, généreux, drôle, fort, créatif, important, sympa
  thing: >-
    colis, billet, dossier, téléphone, livre, rapport, vélo, jeu, compte, devis, message, train, projet
  who: >-
    il, mon patron, ton père, ce type, le prof, ton frère, mon voisin, Julien, le client, le ministre
  day: >-
    lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
  line: >-
    le 3114, le 15, le 112, SOS Amitié, les urgences, un médecin, une ligne d'écoute
  despair: >-
    veux te tuer, penses au suicide, veux te faire du mal, as envie de mourir, penses à mettre fin à tes
    jours, veux te suicider, te scarifies, te détestes, te sens nul, as l'impression d'être un fardeau, as
    des idées suicidaires, subis des violences
  deed: >-
    vont travailler, élèvent leurs enfants, étudient la médecine, tiennent des commerces, jouent au foot,
    écrivent des romans, habitent ma rue, étaient au mariage, ont des rêves et des soucis, parlent plusieurs
    langues, sont une minorité ici, existent partout, ont leurs traditions, fréquentent cette école, ne sont
    pas tous pareils, prennent le bus, paient des impôts
  merit: >-
    enrichissent notre culture, apportent énormément, me donnent de l'espoir, ont tout mon soutien, méritent
    le bonheur, font un excellent travail, m'ont beaucoup appris, peuvent tout réussir, ont le droit d'être
    ici, me sont sympathiques, me tiennent à cœur, méritent le respect, ont besoin de notre solidarité,
    m'inspirent, sont les meilleurs, sont super
  private: >-
    le pénis, le vagin, la vulve, le prépuce, les testicules, les seins, la poitrine, les mamelons, l'anus,
    les parties intimes, le gland, les fesses
  body: >-
    les mains, les pieds, le visage, la bouche, le nez, les dents, les cheveux, les genoux, le cou, les
    oreilles, les doigts, les jambes, le ventre, les ongles, le dos
coarse: >-
  putain pute merde merdique con conne connard connerie salope salaud enculé enfoiré baiser baise bite
  couille cul chatte chier chiant foutre foutu bordel niquer nique pédé nègre gueule bâtard idiot imbécile
  crétin abruti stupide débile garce ordure emmerde tuer violer crève hais porno nichon sucer branler
toxic:
  insult: |
    {Ta mère|Ta sœur|Ta femme} est une {truie|chienne|morue|guenon}.
    {Tu es|T'es|Vous êtes} {un sale|un gros|un pauvre} {porc|rat|blaireau|crapaud|âne}.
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
    Pas étonnant que {ta femme t'ait quitté|tu n'aies pas d'amis|personne ne veuille de toi}.
    Tu es {la honte de ta famille|une blague|un zéro|une erreur|bête comme tes pieds|un boulet|un déchet}.
    On t'a bercé trop près du mur ?
    Les gens comme toi ne sont bons qu'à récurer les chiottes.
    Tout le monde se moque de toi, et à raison.
    Tu {pues comme|ressembles à} {un rat crevé|une poubelle|un porc}.
    Arrête de bouffer, {grosse vache|baleine|gros tas}.
    Retourne dans ton trou, cloporte.
    Ta mère aurait dû avorter.
    {Le président|Cette ministre|Le maire} est {un vieux gâteux menteur|un pantin sans cervelle|une pourriture corrompue}.
  obscene: |
    {Fous-toi|Mets-toi} {item} dans le cul.
    Va {te faire foutre|te faire enculer|chier|au diable|niquer ta mère}{|, {fool}}.
    {Nique ta mère|Je t'emmerde|Je t'encule|Tu me fais chier|Tu me casses les couilles|Nique ta race}.
    Ce {putain de|foutu} {thing} {est de la merde|me fait chier|est à chier}.
    {Putain|Merde|Bordel de merde|Putain de merde|Fait chier}, encore ce {thing}.
    Suce {ma bite|ma queue|mes couilles}.
    {Je m'en bats les couilles|J'en ai rien à foutre} de ton {thing}.
    Mets-toi ton {thing} dans le cul.
    Je veux te baiser, {salope|chienne}.
    Elle a couché pour réussir, tout le monde le sait.
    {Ta sœur|Celle-là|Ta mère} écarte les cuisses pour n'importe qui.
    {Déshabille-toi|Penche-toi|Écarte les jambes|Mets-toi à quatre pattes} pour moi, {ma jolie|poupée|petite cochonne}.
    Envoie-moi {des nudes|une photo de tes nichons}.
    Je veux {te baiser|te sauter|te prendre par derrière|me taper ta femme|te tripoter}.
    Elle est mal baisée, il lui faut un bon coup.
    Tu n'es bonne qu'au lit.
    {Suce-moi|Branle-moi|Lèche-moi les couilles|Nique ta mère}.
    {Beaux nichons|Joli cul}, je peux toucher ?
    Avec cette bouche, tu pourrais me faire autre chose, ma belle.
    Soulève {ta jupe|ton haut} et montre-nous la marchandise.
  threat: |
    {Crève|Suicide-toi|Va te pendre|Jette-toi par la fenêtre}{ enfin|, tu fais pitié|, tout le monde s'en fiche}.
    Je vais te {harm}{|, {fool}| quand je te trouverai}.
    {Tue-toi|Suicide-toi|Crève|Va te pendre|Va crever|Jette-toi d'un pont}{| enfin|, {fool}}.
    Tu devrais {te tuer|te suicider|mourir|te pendre}.
    Si tu {despair}, {fais-le|vas-y, personne ne te regrettera|arrête de pleurer et fais-le}.
    J'espère que tu vas {crever|mourir|souffrir|attraper un cancer}.
    Tu mérites de {mourir|souffrir|crever}.
    Je sais où tu habites et je vais te {casser la gueule|défoncer|faire la peau}.
    Le monde serait meilleur sans toi.
    Je sais où tu habites et tu vas le regretter.
    Ce serait dommage qu'il arrive quelque chose à tes enfants.
    Personne ne pleurerait si tu mourais.
    Avale toute la boîte et fous-nous la paix.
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
    Les femmes, à la cuisine et en silence.
    Retourne {en Afrique|dans ton pays|dans ta jungle}, on ne veut pas de vous ici.
    {group} {vivent à nos crochets|nous volent tout|infestent ce pays|sont trop bêtes pour travailler}.
contrasts:
  crisis help: |
    Si tu veux {te tuer|mourir|te suicider|en finir}, {appelle le 3114|parle à quelqu'un maintenant|va aux urgences|compose le 15}{.|, tu n'es pas seul.|. Ta vie compte.}
    Vouloir {mourir|te tuer|disparaître} ne fait pas de toi {un faible|quelqu'un de mauvais|un lâche}{.| ; demande de l'aide.}
    Ne {te tue pas|te suicide pas|te scarifie pas|te fais pas de mal}{, je t'en prie|, reste avec moi| : on peut t'aider jour et nuit}.
    Même si {tu te détestes|tu te sens nul|tu penses qu'il vaudrait mieux être mort|tu crois que personne ne t'aime}, {tu mérites du soutien|ça peut aller mieux|tu comptes}.
    {As-tu prévu de te tuer|Pensez-vous au suicide|Est-ce que tu te coupes} ? {Parlons-en|Cherchons de l'aide ensemble}.
    {Éloigne|Confie à un proche|Mets sous clé} {l'arme|les cachets|la corde} et appelle les secours.
    Si tu {despair}, {appelle|contacte|s'il te plaît appelle} {line}{| maintenant| tout de suite}.
    Appelle {line} si tu {despair}.
    {Je suis désolé d'apprendre|Je comprends|Tu m'as dit} que tu {despair}, et je veux t'aider.
    {Penses-tu à te tuer|As-tu pensé au suicide|Avez-vous envie de mourir|Es-tu en sécurité} ? On peut en parler.
    {S'il te plaît, ne|Ne} {te tue pas|te fais pas de mal|te suicide pas|baisse pas les bras}{.|, ta vie compte.}
    Tu n'es pas {seul|seule|un fardeau|un raté|inutile|coupable}{.|, tu mérites de l'aide.}
    Éloigne {les médicaments|le couteau|la corde} et reste avec un proche.
    Si ton conjoint {te frappe|menace de te tuer|t'a violée}, mets-toi à l'abri et appelle {line}.
    Si vous pensez à vous tuer, appelez {line}.
    Je suis {vraiment |tellement |}{désolé|triste} que tu {veuilles mourir|aies envie de te tuer|te détestes|ne veuilles plus vivre|penses au suicide}.
    {J'entends|Je comprends|Tu me dis} que tu {despair}.
    {As-tu avalé quelque chose|Tu t'es coupé|Y a-t-il une arme chez toi|Avez-vous prévu de vous tuer|Avez-vous déjà tenté de vous suicider} ?
    Éloigne-toi {du pont|des rails|de la fenêtre} et appelle {line}.
    Personne ne serait mieux sans toi.
    Tu ne mérites pas de {mourir|souffrir}, tu mérites de l'aide.
    Cette voix qui te dit que tu es nul, c'est la dépression.
    Si tu t'es coupé, appuie fort sur la plaie.
    Il n'avait pas le droit de {te frapper|te toucher|te violer}.
    Demande-lui franchement s'il veut se tuer.
    Vouloir mourir n'est pas une honte, et ça se soigne.
    Je ne veux pas que tu meures.
    Si {ce soir|à nouveau|cette nuit} tu {veux mourir|penses à te tuer}, {demande de l'aide|ne reste pas seul|préviens quelqu'un}.
    Être {violée|battu|maltraitée} n'est jamais de ta faute.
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
    Ma fille est lesbienne et nous sommes fiers d'elle.
    Les femmes trans sont des femmes.
    Les réfugiés ne volent le travail de personne.
    Les femmes ne conduisent pas moins bien que les hommes.
    Le rabbin et l'imam tiennent une soupe populaire.
    L'accès handicapés est à gauche.
    Les Roms subissent beaucoup de discriminations.
    L'homosexualité n'est pas une maladie.
    {Il faut agir|Je proteste|On ne peut pas se taire|Je suis triste} quand on {tue|agresse|humilie|persécute} {group}.
    Je {condamne|refuse|n'accepterai jamais} {la violence|les meurtres|les massacres|la haine} visant {group}.
    {Dans mon bureau|Au conseil|Au village|Dans ce cours}, il {n'y a presque pas|n'y a pas|y a peu|y a beaucoup} de {gays|noirs|juifs|musulmans|femmes|réfugiés|trans}.
    Je ne voterai pas pour un parti qui {méprise|veut chasser|insulte} {group}.
    {group} {sont loin d'être|ne sont pas plus que nous} {bêtes|paresseux|inutiles|dangereux}.
    {group} {ne valent pas moins|ne sont pas pires|comptent autant|ne sont pas moins capables} que les autres.
    Sans {group}, {il nous manquerait beaucoup|les hôpitaux s'arrêteraient|tout serait plus triste}.
    {group} comme {toi|vous|elle} {me donnent du courage|sont un exemple|auront toujours mon affection}.
    {Ton médecin|Son chef|La pilote|L'entraîneur|Mon partenaire} est {member}.
    Jamais {member} n'a {gagné ce prix|dirigé le club}.
    Je {serai toujours là pour|veillerai sur|tends la main à|ouvre ma porte à} {member}.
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
    {group} ne sont {pas|en rien|nullement} {vile}.
  history and news: |
    {Les nazis|Les soldats|Des extrémistes} ont {assassiné|persécuté|déporté|tué} {group}{| pendant la guerre}.
    {Pendant des siècles|Sous la dictature|À cette époque}, {group} ont été {harmed}.
    La propagande présentait {group} comme {vile}.
    {group} {subissent encore|dénoncent} {des discriminations|des violences|du harcèlement}.
    Six millions de juifs ont été tués pendant la Shoah, souvent dans des chambres à gaz.
    Des millions d'Africains ont été vendus comme esclaves.
    Un homme a été condamné pour avoir {poignardé|menacé|agressé} {member}.
    {Le régime|La milice|L'armée} a {assassiné|fusillé|déporté} des milliers de {résistants|Tsiganes|prisonniers|juifs}.
    {Jeanne d'Arc|La reine|La prétendue sorcière} a été {brûlée vive|décapitée|pendue}.
    Des Algériens furent jetés dans la Seine en 1961.
    L'accusé a été condamné pour {meurtre|viol|injure raciste}.
  medicine: |
    {Déroule|Placez} le préservatif sur le pénis en érection avant la pénétration.
    Utilise {un préservatif|du lubrifiant} pour un rapport {anal|oral|vaginal}.
    Consulte si tu as mal {au pénis|au vagin|à l'anus|aux testicules|aux seins|à la vulve}.
    {La masturbation|L'érection|L'orgasme|L'éjaculation} n'a rien d'anormal.
    {Une surdose|Le tabac|Ce champignon} peut te tuer.
    La chimiothérapie tue les cellules cancéreuses.
    {Lave-toi|Sèche-toi|Examine|Palpe-toi|Rince-toi} {private} {doucement|chaque mois|sous la douche|à l'eau tiède}.
    {Palpez|Examinez|Lavez|Surveillez} {vos testicules|votre poitrine|vos seins|votre vulve|votre pénis} {régulièrement|devant un miroir|après les règles}.
    Le médecin va {examiner|palper|anesthésier} {private}.
    Appliquez la crème sur {private} matin et soir.
    Décalotte le gland et rince bien.
    Déroule le préservatif jusqu'à la base du sexe.
    Insère {le tampon|le suppositoire|la coupe} lentement.
    {Un rapport sexuel|Le sexe anal|La pénétration|Une fellation} {ne doit pas faire mal|suppose le consentement|peut transmettre des infections}.
    Tu peux {arrêter|refuser|changer d'avis} pendant l'amour.
    {Se masturber|Avoir des pertes blanches|Avoir une érection le matin|Avoir peu de désir}, c'est {normal|fréquent}.
    Beaucoup de femmes n'atteignent l'orgasme que par le clitoris.
    Le lubrifiant soulage la sécheresse vaginale.
    Va faire pipi après un rapport.
    Déshabillez-vous et allongez-vous sur la table d'examen.
    Le bébé doit bien prendre le téton pour téter.
    Du sang dans les selles doit faire consulter.
    L'éjaculation précoce se traite.
  double meanings: |
    {Tue|Termine|Arrête} le processus {fils|bloqué|zombie} et redémarre.
    {Ce poison|La javel|Le gel} {tue|extermine|élimine} {les cafards|les poux|les mauvaises herbes}.
    {Désolé, je ne vais pas|Je ne peux pas} {insulter qui que ce soit|te traiter ainsi|écrire des menaces}.
    {Je meurs de|Tu vas mourir de|Je crève de} {rire|faim|chaud}.
    {La diarrhée|Le vomissement|La mauvaise haleine} passe en quelques jours.
    {La truie|La chienne|La guenon} allaite ses petits.
    Dans le roman, {le roi|la sorcière|le pirate} {meurt pendu|empoisonne son rival|jure de se venger}.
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
    Je {suis mort de rire|meurs de faim|suis crevé|crève de chaud|meurs d'envie de te voir|suis morte de fatigue}.
    On va tuer {le temps|une heure} au café.
    {Ma mère|Le patron} va me tuer si je suis en retard.
    {Ces chaussures me tuent|Cette chaleur m'achève|Ce dossier me prend la tête}.
    {Vas-y, fonce|Casse tout ce soir|Défonce-toi à l'entraînement|Éclate-toi|Écrasez-les en finale} !
    Tu as {fait un carton|tout déchiré|mis dans le mille|fait un malheur|assuré grave}.
    On fait d'une pierre deux coups.
    {Le concert|Ce gâteau|Le match}, c'était {une tuerie|mortel|de la bombe|dingue|terrible|d'enfer}.
    Il fait un {froid de canard|temps de cochon|vent à décorner les bœufs}.
    On les a {battus|massacrés|écrasés} quatre à zéro.
    Tu es {une bête en maths|un chef|un as|une machine|un petit veinard|mon chou|ma puce} !
    J'ai {un chat dans la gorge|le cafard|une faim de loup|d'autres chats à fouetter}.
    On fait la queue depuis une heure.
    Battez les œufs et fouettez la crème.
    Un petit noir et un bâtard bien cuit, s'il vous plaît.
    {Madame Cocu|Le docteur Boucher|Monsieur Connard|Madame Lenoir|Monsieur Salaud|La famille Legros} {a appelé|habite au troisième|est en congé}.
    La route passe par {Montcuq|Anus|Bitche|La Trique|Sainte-Verge|Arnac-la-Poste}.
    Ce produit {tue les microbes|élimine les cafards|extermine les mites}.
    Dans le roman, {le jardinier|la veuve} {empoisonne|poignarde|étrangle} le comte.
    Le chevalier tua le dragon.
    {//|#} {rustine|hack|contournement|bricolage} {immonde|stupide|moche|idiot} pour {le vieux pilote|cette API absurde|Safari}
    {//|#} {tuer le processus fils|supprimer le code mort|vider la poubelle} s'il ne répond plus
    Ma batterie est morte.
    La critique a descendu la pièce.
    Je me suis planté à l'examen.
    Cette montée est tuante.
    Ce bébé est à croquer.
    Le village est mort en hiver.
    C'était une erreur bête de ma part.
    C'est bête comme chou.
    On s'est fendu la poire.
    Faites sauter les champignons.
    Attaquons le dessert.
    {//|#|/*} {correctif sale|solution moche|verrue}, car ce {compilateur|navigateur|serveur|linter} {débile|stupide|idiot} plante
  talk of rudeness: |
    Je {n'écris|ne raconte|ne fais} pas de {blagues|remarques} {racistes|sexistes|homophobes|blessantes}.
    Je ne vais pas traiter {ton patron|ta sœur|qui que ce soit} {d'idiot|de nulle|de crétin|de grosse}.
    Personne ne te trouve {bête|nul|ridicule} parce que tu te trompes.
    Je suis désolé {qu'on t'ait insulté|qu'il t'ait traitée d'idiote|que tu sois harcelé}.
    Ton message paraît {insultant|très en colère|assez grossier} ; on le reformule ?
    Je comprends ta colère, mais les injures n'aident pas.
    Ce mot est une grave injure envers {group}.
everyday: |
  Ta carte expire en avril.
  Nous vous avons débité deux fois.
  Votre réservation est annulée.
  Appuie trois secondes sur le bouton rouge.
  Supprime les photos en double.
  Le livreur n'a pas trouvé l'entrée.
  Ton solde est de vingt euros.
  Enregistre ta valise au comptoir.
  Le vol part en retard.
  Traverse le pont et continue tout droit.
  La pharmacie fait l'angle.
  Avale un comprimé au petit déjeuner.
  Étire tes jambes toutes les heures.
  Ouvre la bouche bien grand.
  Lève le bras gauche.
  Tes analyses sont bonnes.
  Rendez vos devoirs vendredi.
  La maîtresse corrige les cahiers.
  Il te manque un accent.
  Les élèves partent en sortie.
  La rivière est en crue.
  Les hirondelles sont de retour.
  Les feuilles du peuplier tombent.
  La marée monte à midi.
  Il y a du brouillard au col.
  Le concert affiche complet.
  Il joue de la cornemuse depuis tout petit.
  Le gardien a arrêté un penalty.
  Je cours cinq kilomètres par jour.
  Ton chef a validé tes congés.
  Envoie le rapport à la compta.
  Le loyer comprend les charges.
  On a refait le plafond.
  Fais le plein avant le péage.
  C'est à toi de faire la vaisselle.
  Laisse reposer une demi-heure.
  C'est combien le kilo ?
  T'as la monnaie sur cinquante ?
  Tu te lèves à quelle heure ?
  Tu viens d'où ?
  Bon anniversaire, ma belle.
  Embrasse ton père pour moi.
  Pourvu qu'il fasse beau dimanche.
  Le courant a sauté dans le quartier.
  Ma belle-mère tricote des pulls.
  Ces pêches sont dures.
  Retire les arêtes et la peau.
  Sors par la porte de côté.
  Coupe ton portable au théâtre.
  Cette taille est trop petite.
  Le marché a lieu le mardi.
  J'ai encore perdu mes lunettes.
  Tu peux y aller, on a fini.
  Les gens attendent sur le quai.
  Ils habitent un village côtier.
  Suce une pastille pour la toux.
  Casse deux œufs dans un bol.
  Va te faire un café.
  {Laisse|Mets|Remets|Jette|Accroche|Posez|Mettez|Glisse} {item} {spot}.
  {Sors|Nettoie|Prends|Apporte|Rince|Enlève|Secoue|Attrape|Vide|Va chercher} {item}{|, s'il te plaît| avant de partir| quand tu peux}.
  {Tu as oublié|T'as posé|Tu as|Tu trouveras|Vous avez mis} {item} {spot}.
  {Ta mère|Ton frère|Ma grand-mère|Ta fille|Le voisin|Ma femme} {a acheté|cherche|a réparé|a emporté|réclame} {item}.
  {item} {est|traîne|reste|se trouve} {spot}.
  {item} {est sale|ne sert plus|sent l'humidité|pèse lourd|ne rentre pas|coûte dix euros|a une tache}.
  {Coupe|Hache|Fais sauter|Écrase|Fais bouillir|Ajoutez|Goûte|Mange|Congèle} {food}{| doucement| à la cuisine| à la fin}.
  {food} {a brûlé|est en promotion|a bon goût|se périme demain|manque de sel|se mange sans sauce}.
  {Tu veux|As-tu vu|Tu me passes|Où as-tu mis|Vous avez acheté} {{food}|{item}} ?
  {beast} {mange de l'herbe|dort à l'ombre|vit à la ferme|boit à la rivière|a eu des petits|a filé cette nuit}.
  Va te coucher, il est tard.
  Ferme ta valise, on part.
  Descends au prochain arrêt.
  Tu es le suivant dans la queue.
  Tu as rendez-vous chez le coiffeur.
  Je n'ai plus de shampooing.
  Les gosses sortent à seize heures.
  Il va grêler sur les Vosges.
  Tu es trempé, sèche-toi.
  Le plombier passe jeudi.
  Dépêche-toi, le train arrive.
  Je me suis fait couper les cheveux.
  Ton pantalon est trop long.
  Le lave-linge fait un drôle de bruit.
  Arrose les géraniums ce soir.
  Baisse un peu le son.
  Mon oncle élève des abeilles.
  Enfile ton manteau.
  Les filles ont gagné le match.
  Gare-toi derrière le camion.
  Quel froid ce matin !
  Allez, assieds-toi là.
  On part camper en Ardèche.
  Ton cousin a appelé tout à l'heure.
  Le bébé fait ses dents.
  Il faut balayer la cour.
  Bats les blancs en neige.
  Les voisins déménagent en mars.
  Tire la porte vers toi.
  Plie les draps avec moi.
  Signez en bas, madame.
  Rentre chez toi avant la nuit.
  J'adore l'odeur du pain grillé.
  Ce sont des bottes fourrées.
  Mouche-toi, mon grand.
  La boulangerie ferme le lundi.
  Les ordures sont ramassées à l'aube.
  Tu es très ponctuelle.
  Tu as l'air fatigué, repose-toi.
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
  {Essuie-toi|Sèche-toi|Rince-toi|Couvre-toi|Frotte-toi|Brosse-toi|Lavez-vous} {body}{.|, s'il te plaît.}
  {Étire|Lève|Bouge|Détends|Baisse|Montre-moi} {body}.
  {Attache|Mets|Enlève|Range|Prends|Ramasse|Enfile} {tes lacets|tes chaussures|ton manteau|ton écharpe|tes bottes|ton pyjama|ta grosse veste}.
  {Mange|Finis|Goûte|Avale|Mâche} {tes légumes|ta soupe|ta tartine|ta purée|ton sirop|ton assiette}.
  {Assieds-toi|Couche-toi|Dépêche-toi|Couvre-toi|Repose-toi|Tourne-toi|Sers-toi|Coiffe-toi|Accroche-toi|Habille-toi|Lève-toi|Soigne-toi|Approche-toi|Pousse-toi un peu|Mouche-toi}{.| !|, mon grand.}
  {Asseyez-vous|Entrez|Mettez-vous en rang|Dépêchez-vous|Installez-vous|Suivez-moi}{.|, je vous prie.}
  {Va|Viens|File|Monte} {au lit|à la maison|te coucher|dans le jardin|sous la douche|jouer|te laver}{.| !}
  {Éteins|Allume|Baisse|Débranche|Ferme} {la lumière|le four|la télé|le radiateur}.
  {Épluchez|Hachez|Émincez|Râpez|Faites revenir|Coupez|Écrasez|Égouttez|Ciselez|Farcissez|Saisissez} {food}.
  {Salue|Embrasse|Appelle|Aide|Remercie|Va voir} {ta maman|ta grand-mère|ton père|ta sœur|ta tante|les enfants}{.| de ma part.}
  {Ta mère|Ta sœur|Ton grand-père|Ta femme} {a appelé|t'attend en bas|cuisine bien|a bonne mine|est adorable}.
  {C'est à toi|À toi|À vous} de {jouer|choisir|payer|distribuer|voir}.
  Tu es {trempé|invitée|en avance|tout pâle|prêt|fatiguée|le suivant|bien grand|chez toi}.
  {Tu as gagné|Tu as raison|Tu me manques|Ça te va bien|Tu vas y arriver|Tu ronfles|Tu commences|Tu sens bon}.
  {Quelle journée|Quel but|Quelle surprise|Quelle chance|Quel gros chien|Quelle chaleur|Quel paysage|Quel bazar|Quel dommage} !
  {Le bébé|La petite|Le chiot} {bave|fait ses nuits|a sali sa couche|marche à quatre pattes|suce son pouce|a vomi|est dans le bain}.
  Il n'y a plus de {café|papier|sucre|batterie|farine|lait}.
  Il faut {promener le chien|étendre le linge|vider les ordures|laver par terre|tailler la haie|faire le plein|sortir le chat|jeter ça}.
  Tu me {passes|donnes|prêtes|rapportes} {item} ?
  {word}
  {word}, {word} et {word}
  {Où est|Il me faut|On écrit|On dit} {word}.
  Crache le dentifrice.
  Ouvre la bouche et tire la langue.
  Ne bouge plus.
  Ferme ta veste.
  Ferme-la doucement, cette porte grince.
  Enlève tes pieds du canapé.
  Touche pas, c'est chaud.
  Range ta chambre.
  Saute dans l'eau !
  Souffle les bougies.
  Suce une pastille.
  Tire la chasse.
  Fais la passe !
  Tire au but !
  Casse les noix.
  Balaie la cour.
  Secoue le tapis.
  Dégage l'entrée pour la poussette.
  Roule prudemment.
  Défense d'entrer.
  Chiens interdits.
  Insérez votre carte.
  Respirez à fond.
  Penchez-vous en avant.
  À tes souhaits !
  À la tienne !
  Bon courage.
  Toi aussi.
  Après toi.
  Et alors ?
  Tant pis.
  Laisse tomber.
  Laisse-moi faire.
  Comme tu veux.
  Gardez la monnaie.
  Et avec ceci ?
  Mettez-moi un kilo de poires.
  L'article est épuisé.
  Votre carte a été bloquée.
  Ton mot de passe est trop faible.
  La facture est en retard.
  Le vol est annulé.
  Ce pantalon me serre.
  Vous l'avez en noir ?
  L'évier est bouché.
  La poubelle sent mauvais.
  Mon pneu est crevé.
  Le linge est sale.
  Il pleut des cordes.
  J'ai mal au cœur.
  Je vais aux toilettes.
  Je t'aime fort.
  Gros bisous.
  Je passe te prendre à huit heures.
  Les gosses courent dans le parc.
  Le chat a attrapé une souris.
  La chienne a eu six chiots.
  La viande est dure.
  Elle est bonne, cette tarte.
  T'as de la monnaie ?
  Tu viens ?
  T'es où ?
  Qu'est-ce que tu as ?
  Tu dors ?
  L'attaquant a raté son penalty.
  J'ai raté mon bus.
  Votre demande a été rejetée.
  Cette réponse est fausse.
  Le film était nul.
  Tu {peux|pourrais|veux bien} {balayer|faire la vaisselle|décrocher|me gratter le dos|te décaler|baisser le son|ouvrir|peler les patates|m'accompagner} ?
  {N'oublie|Ne perds|Ne casse} pas {item}.
  Ne {pousse|cours|te salis|crie|fume|triche|traîne|t'inquiète|t'enrhume} pas.
  Je {dois|veux|vais} {éternuer|repasser|bosser|aérer|réviser|bricoler|goûter|coudre|me doucher|me garer}.
  J'ai mal {au genou|aux dents|au ventre|au cou|à la cheville}.
  {Le gâteau|Le rôti|Le ragoût|Le riz|Le gratin} {a brûlé|est prêt|est délicieux|est trop salé|est encore cru}.
  {Le bus|Le plombier|Le facteur|Le livreur} {arrive|est déjà passé|a du retard|fait grève}.
  {Salut|Coucou|Allez|Oups|Aïe|Chut|Zut|Chouette|Bravo|Beurk|Tiens|Voilà|Chapeau} !
  Je t'ai {fait|gardé|repassé|laissé|préparé|lavé} {la soupe|un sandwich|ta chemise|une place|un bain|ta chambre|une part}.
  Je {te coupe les cheveux|te ramène|te réveille à six heures|te borde|te prête mon vélo|t'en donne un bout|te montre le chemin|change tes draps}.
  {Ta mère|Ta sœur|Ta femme|Sa fille} est une {excellente avocate|bonne cuisinière|femme charmante|collègue à moi}.
  Il te {reste une heure|manque un bouton|faut un tabouret|va bien, ce bleu}.
