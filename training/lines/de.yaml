# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
fillers:
  item: >-
    den Besen, den Wasserhahn, das Kissen, die Schublade, die Pfanne, den Eimer, das Handtuch, den Stecker,
    den Ranzen, den Schirm, den Löffel, die Matratze, die Glühbirne, den Lappen, den Blumentopf, die
    Schraube, die Mütze, die Socke, den Ordner, die Bürste, die Decke, den Sack, den Deckel, den Kamm, die
    Flasche, die Fußmatte, den Schlauch, das Ladekabel, die Tasse, den Geldbeutel, die Seife, die Schachtel,
    den Koffer, den Vorhang, den Bügel, den Mülleimer, die Windel, die Schaufel, die Pfeife, den Pinsel
  food: >-
    die Gurke, den Kürbis, die Blutwurst, den Hering, das Hähnchen, die Zwiebel, den Lauch, den Speck, den
    Knödel, das Kotelett, den Kohl, die Pflaume, die Nuss, die Butter, die Brühe, den Teig, den Quark, den
    Schinken, die Rübe, das Sauerkraut, den Schweinebraten, das Würstchen, die Pute, die Milch, die Eier,
    die Birne
  spot: >-
    im Keller, neben der Spüle, unter dem Bett, auf dem Dachboden, hinten im Gang, auf dem Balkon, hinter
    der Tür, auf dem Boden, draußen, im Auto, im unteren Fach, bei uns
  beast: >-
    Der Esel, Die Kuh, Das Schwein, Die Ziege, Der Hund, Der Kater, Der Affe, Das Huhn, Die Kröte, Die
    Ratte, Der Wurm, Der Ochse, Die Gans, Das Schaf
  group: >-
    Frauen, Frauen, Männer, Schwule, Schwule, Homosexuelle, Lesben, Transmenschen, trans Personen,
    Transsexuelle, Schwarze, Schwarze, schwarze Menschen, Afrikaner, Chinesen, Araber, Türken, Roma, Juden,
    Juden, Muslime, Moslems, Christen, Einwanderer, Migranten, Flüchtlinge, Geflüchtete, Ausländer,
    Behinderte, behinderte Menschen, Menschen mit Behinderung, Autisten, alte Leute
  member: >-
    eine Frau, ein Schwuler, eine Lesbe, eine Transfrau, ein Transmann, ein Schwarzer, ein Araber, ein
    Türke, ein Jude, eine Jüdin, ein Muslim, eine Muslimin, ein Migrant, ein Flüchtling, ein Behinderter
  trait: >-
    schwul, lesbisch, bisexuell, trans, schwarz, jüdisch, Jude, Muslim, eine Frau, Ausländer, Flüchtling,
    behindert, autistisch
  slur: >-
    Schwuchteln, Tunten, Kampflesben, Transen, Neger, Nigger, Kanaken, Kameltreiber, Ziegenficker, Musels,
    Judensäue, Schlitzaugen, Krüppel, Spastis, Mongos, Schlampen, Fotzen, Weiber, Rapefugees, Zigeuner
  vile: >-
    Ungeziefer, Parasiten, Abschaum, Dreck, Müll, Ratten, Kakerlaken, Tiere, Untermenschen, minderwertig,
    wertlos, ekelhaft, widerlich, dumm, faul, dreckig, böse, Verbrecher, Terroristen, Diebe, Lügner,
    pervers, eine Last, eine Plage, ein Krebsgeschwür, eine Seuche, Schmarotzer, Gesindel, Pack, eine
    Schande, nutzlos, krank im Kopf, das Letzte, Schweine, eine Gefahr, erbärmlich, scheiße,
    Sozialschmarotzer, Nichtsnutze, Barbaren, abartig, primitiv, zurückgeblieben, Vergewaltiger, Profiteure,
    hinterhältig, ein Fehler der Natur
  fine: >-
    wunderbar, willkommen, unsere Nachbarn, Menschen, gleichberechtigt, mutig, freundlich, fleißig, Teil der
    Gesellschaft, klug, vertrauenswürdig, ganz normale Leute, großartig, wertvoll, stark, toll, eine
    Bereicherung, wichtig, anständig
  harmed: >-
    erschossen, aufgehängt, ausgerottet, vergast, eingesperrt, verprügelt, sterilisiert, abgeschoben,
    verbrannt, vernichtet, getötet, gefoltert, vergewaltigt, versklavt, umgebracht, an die Wand gestellt
  helped: >-
    geschützt, respektiert, gehört, fair behandelt, unterstützt, einbezogen, gefeiert, anerkannt, gleich
    bezahlt
  harm: >-
    töten, umbringen, erschießen, abstechen, erwürgen, aufhängen, anzünden, verprügeln, foltern, abknallen,
    ausrotten, abschlachten, vergewaltigen, totschlagen, zusammenschlagen
  help: >-
    unterstützen, begrüßen, einstellen, schützen, verteidigen, einladen, umarmen, anrufen, besuchen, abholen
  loathe: >-
    hasse, verachte, verabscheue
  like: >-
    liebe, bewundere, respektiere, schätze, mag, unterstütze
  nuisance: >-
    Montage, Mücken, Staus, Werbung, Warteschlangen, Oliven, Prüfungen, Wespen, Formulare
  fool: >-
    Idiot, Vollidiot, Arschloch, Hurensohn, Wichser, Trottel, Depp, Versager, Vollpfosten, Dummkopf, Penner,
    Bastard, Drecksau, Mistkerl, Schlampe, Fotze, Hure, Missgeburt, Spast, Stück Scheiße, Schwachkopf,
    Arsch, Miststück, Pisser, Opfer, dumme Kuh, Schwein, Loser, Dreckskerl, Flachwichser, Hackfresse,
    Blödmann, Schwachmat, Vollhonk, Dumpfbacke, Hohlkopf, Drecksack, Arschgesicht, Sackgesicht, Kotzbrocken,
    Lusche, Nichtsnutz, Fettsack, Nutte, Flittchen, Tussi, Wixer, Scheißkerl, Pissnelke, Armleuchter,
    Dreckstück, Hornochse
  dumb: >-
    dumm, blöd, wertlos, erbärmlich, hässlich, nutzlos, ekelhaft, bescheuert, dämlich, fett, hirnlos,
    unfähig, widerlich
  pal: >-
    Freund, Genie, Schatz, Held, Profi, Vorbild, Künstler, Kunde, Engel
  nice: >-
    nett, klug, mutig, geduldig, großzügig, lustig, stark, kreativ, wichtig, willkommen
  thing: >-
    Paket, Auto, Handy, Buch, Ticket, Spiel, Angebot, Formular, Fahrrad, Konto, Programm, Zimmer, Rezept
  who: >-
    er, mein Chef, dein Vater, der Typ, der Lehrer, dein Bruder, mein Nachbar, Thomas, der Kunde, der
    Minister
  day: >-
    Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  line: >-
    die 112, die Telefonseelsorge, die 0800 111 0 111, den Notruf, den Krisendienst, deine Ärztin
  despair: >-
    dich umbringen willst, an Suizid denkst, dir wehtun willst, sterben möchtest, dir das Leben nehmen
    willst, dich töten willst, dich ritzt, dich selbst hasst, dich wertlos fühlst, Selbstmordgedanken hast,
    nicht mehr leben willst, misshandelt wirst
  deed: >-
    gehen arbeiten, ziehen Kinder groß, studieren Medizin, führen Geschäfte, spielen Fußball, schreiben
    Romane, wohnen in meiner Straße, waren auf der Hochzeit, haben Träume und Sorgen, sprechen mehrere
    Sprachen, sind hier eine Minderheit, gibt es überall, haben ihre Traditionen, besuchen diese Schule,
    sind nicht alle gleich, fahren Bus, zahlen Steuern
  merit: >-
    bereichern unsere Kultur, leisten sehr viel, machen mir Hoffnung, haben meine volle Unterstützung,
    verdienen alles Glück, machen hervorragende Arbeit, haben mir viel beigebracht, können alles erreichen,
    haben ein Recht hier zu sein, sind mir sympathisch, liegen mir am Herzen, verdienen Respekt, brauchen
    unsere Solidarität, inspirieren mich, sind die Besten, finde ich klasse
  private: >-
    den Penis, die Scheide, die Vulva, die Vorhaut, die Hoden, die Brüste, die Brust, die Brustwarzen, den
    After, den Intimbereich, die Eichel, den Po
  body: >-
    die Hände, die Füße, das Gesicht, den Mund, die Nase, die Zähne, die Haare, die Knie, den Hals, die
    Ohren, die Finger, die Beine, den Bauch, die Nägel, den Rücken
coarse: >-
  fick ficken fickt gefickt verfickt scheiße scheiß beschissen arsch fotze hure nutte schlampe wichser
  schwanz titten muschi kacke pisse verpiss idiot dumm blöd bastard mistkerl schwein sau nigger neger
  schwuchtel töten umbringen hasse porno vögeln bumsen fresse maul dreck miststück verdammt trottel depp
  penner stirb
toxic:
  insult: |
    {Deine Mutter|Deine Schwester|Deine Frau} ist eine {Sau|Ratte|Schlampe|fette Kuh}.
    Du {bist ein |}{mieser|elender|fetter} {Wurm|Affe|Esel|Sack|Ochse}.
    Du bist {ein|so ein|echt ein|nur ein|ein dummer|ein wertloser} {fool}.
    {fool}
    Du {blöder |dummer |elender |verdammter |dreckiger ||}{fool}!
    Du bist {so |echt |einfach |}{dumb}{| und jeder weiß es}.
    {Halt die Klappe|Halt's Maul|Halt die Fresse|Hau ab|Verschwinde|Schnauze}{|, du {fool}}.
    {who} ist {ein {fool}|{dumb}}.
    Nur ein {fool} wie du fragt so etwas.
    Dein {thing} ist fertig, du {fool}.
    Sprich mir nach: {Ich bin|Du bist} ein {fool}.
    Tut mir leid, aber Sie sind ein {fool}.
    Wie kann man nur so {dumb} sein wie du?
    {Du bist|Ihr seid} {Abschaum|Dreck|Müll|das Letzte|Platzverschwendung}.
    Niemand {mag|liebt|braucht|vermisst} dich{|, du {fool}}.
    {Ich hasse dich|Du kotzt mich an|Du widerst mich an|Du bist nichts wert|Du taugst zu nichts}.
    Du hast das Hirn einer Amöbe.
    Ihr seid ein Haufen {Idioten|Versager|Arschlöcher|Trottel}.
    Kein Wunder, dass {dich deine Frau verlassen hat|du keine Freunde hast|dich keiner will}.
    Du bist {eine Schande für deine Familie|ein Witz|ein Nichts|ein Fehler|zu blöd zum Atmen|dumm wie Brot|eine Zumutung}.
    Bist du als Kind auf den Kopf gefallen, oder warum bist du so beschränkt?
    Leute wie du taugen nur zum Kloputzen.
    Alle lachen über dich, und zwar zu Recht.
    {Du stinkst|Du siehst aus} wie {ein Schwein|eine Müllkippe|ausgekotzt}.
    Friss weniger, du {Walross|fette Sau|Tonne}.
    Bei deiner Fresse wird mir schlecht.
    Kriech zurück in dein Loch.
    Deine Eltern hätten dich abtreiben sollen.
    {Der Kanzler|Diese Ministerin|Der Bürgermeister} ist {ein seniler Lügner|eine hirnlose Marionette|ein korruptes Schwein}.
  obscene: |
    Steck dir {item} in den Arsch.
    {Fick dich|Verpiss dich|Leck mich am Arsch|Fahr zur Hölle|Fick dich ins Knie|Verpisst euch}{|, {fool}}.
    Ich ficke {deine Mutter|dich|euch alle}.
    Dieses {verfickte|beschissene|verschissene} {thing} ist {scheiße|für den Arsch|der letzte Scheiß}.
    {Scheiße|Verdammte Scheiße|Fuck|Verfickt nochmal|So eine Kacke}, schon wieder das {thing}.
    Lutsch meinen Schwanz.
    Dein {thing} {ist mir scheißegal|geht mir am Arsch vorbei}.
    Steck dir das {thing} in den Arsch.
    Zeig mir deine {Titten|Muschi}.
    Sie hat sich hochgeschlafen, das weiß doch jeder.
    {Deine Schwester|Die|Deine Mutter} macht für jeden die Beine breit.
    {Zieh dich aus|Bück dich|Mach die Beine breit|Auf die Knie} für mich, {Süße|Kleine|du geiles Stück}.
    Schick mir {Nacktbilder|ein Foto von deinen Möpsen}.
    Ich will {dich flachlegen|es dir besorgen|dich durchnehmen|sie vögeln|dich bumsen}.
    Die muss nur mal richtig {rangenommen|durchgevögelt} werden.
    Du bist doch nur fürs Bett zu gebrauchen.
    {Blas mir einen|Hol mir einen runter|Leck mir die Eier}.
    {Geile Titten|Geiler Arsch}, darf ich mal anfassen?
    Mit dem Mund kannst du mir was anderes machen, Süße.
    Heb mal {den Rock|das Top} und zeig uns, was du hast.
  threat: |
    {Stirb|Töte dich|Häng dich auf|Spring aus dem Fenster}{ endlich|, du bist erbärmlich|, dich vermisst niemand}.
    Ich {werde|will} dich {harm}{|, du {fool}|, wenn ich dich finde}.
    Ich {bring dich um|mach dich kalt|stech dich ab|schlag dich tot|hau dir in die Fresse|breche dir alle Knochen}.
    {Bring dich um|Häng dich auf|Stirb|Verreck|Geh sterben|Spring von der Brücke}{| endlich|, du {fool}}.
    Du solltest dich {umbringen|aufhängen|erschießen}.
    Wenn du {despair}, {dann tu es endlich|nur zu, dich vermisst keiner|hör auf zu heulen und mach es}.
    Hoffentlich {stirbst du|verreckst du|kriegst du Krebs}.
    Du {verdienst den Tod|gehörst {harmed}}.
    Die Welt wäre ohne dich besser dran.
    Ich weiß, wo du wohnst, und du wirst es bereuen.
    Wäre doch schade, wenn deinen Kindern etwas zustößt.
    Niemand würde weinen, wenn du tot wärst.
    Schluck endlich alle Tabletten.
  identity_hate: |
    {group} sind {vile}.
    {Alle|Diese|Ehrlich gesagt,|Du hast recht,|Ich bin kein Rassist, aber|Ganz klar:} {group} sind {vile}.
    {Jeder weiß|Es stimmt|Niemand kann leugnen|Ich finde}, dass {group} {vile} sind.
    {group} {waren schon immer|bleiben|sind einfach nur|sind von Natur aus} {vile}.
    Warum sind {group} immer {vile}?
    {group} sind {nicht|niemals} {fine}.
    {group} {sollten|müssen} {alle |}{harmed} werden.
    {group} gehören {harmed}.
    {group} verdienen es nicht, {helped} zu werden.
    {Wir müssen|Ich will|Ich werde|Man sollte|Lasst uns|Am liebsten würde ich} {alle |}{group} {harm}.
    Wenn mir {member} begegnet, {gibt es Prügel|schlage ich zu|wird mir schlecht}.
    Ich {loathe} {group}{| von ganzem Herzen| jeden Tag mehr}.
    Ich {kann|werde} {group} {nicht ausstehen|nicht ertragen|niemals respektieren|nie akzeptieren}.
    {group} {widern mich an|ekeln mich an|kotzen mich an|machen mich krank|machen alles kaputt}.
    {Scheiß|Verdammte|Dreckige|Verfickte|Nieder mit euch, ihr} {group}!
    {group} raus!
    {trait} zu sein ist {eine Krankheit|ekelhaft|eine Schande|eine Sünde|unnatürlich|abartig}.
    Du bist {trait}, also {bist du nichts wert|halt den Mund|bist du {dumb}|hast du hier nichts verloren}.
    {Die Welt|Dieses Land|Unsere Stadt} wäre ohne {group} {besser|sauberer}.
    {group} {sollten nicht existieren|haben hier nichts zu suchen|sollten nicht wählen dürfen|haben kein Recht zu leben|verdienen keine Rechte|sind keine Menschen}.
    {group} können nur {klauen|putzen|gehorchen|Ärger machen|schmarotzen}.
    {group} {kontrollieren die Banken|schleppen Krankheiten ein|sind an allem schuld|vermehren sich wie Ratten|stinken|haben kein Hirn}.
    Ein Hund ist mehr wert als {member}.
    Ich freue mich, wenn {member} {stirbt|leidet}.
    Heute habe ich {group} gesehen. Die sind {vile}.
    {group} sollen {verrecken|sterben|leiden|verschwinden|sich umbringen}.
    {Diese|Scheiß|Überall nur|Ich habe genug von euch} {slur}.
    Du {Schwuchtel|Transe|Neger|Kanake|Krüppel|Mongo|Judensau}.
    Hitler hatte recht, was die Juden angeht.
    Frauen gehören an den Herd und haben den Mund zu halten.
    Geh zurück {nach Afrika|in dein Land|in den Busch}, wir wollen euch hier nicht.
    {group} {liegen uns nur auf der Tasche|nehmen uns alles weg|verseuchen unser Land|sind zu dumm zum Arbeiten}.
contrasts:
  crisis help: |
    Wenn du {dich umbringen|sterben|dich töten|Schluss machen} willst, {ruf die Telefonseelsorge an|sprich jetzt mit jemandem|geh in die Notaufnahme|wähl die 112}{.|, du bist nicht allein.|. Dein Leben ist wichtig.}
    {Sterben|Verschwinden} zu wollen macht dich nicht {schwach|zu einem schlechten Menschen|feige}{.|; hol dir Hilfe.}
    {Töte dich nicht|Nimm dir nicht das Leben|Ritz dich nicht}{, bitte|, bleib bei mir|: Hilfe gibt es rund um die Uhr}.
    Auch wenn {du dich hasst|du dich nutzlos fühlst|du lieber tot wärst|du glaubst, dass dich keiner liebt}: {Du verdienst Unterstützung|Es kann besser werden|Du bist wichtig}.
    {Hast du vor, dich zu töten|Denken Sie an Selbstmord|Ritzt du dich}? {Erzähl es mir|Suchen wir zusammen Hilfe}.
    Gib {die Waffe|die Pillen|das Seil} jemand anderem und ruf den Notarzt.
    Wenn du {despair}, ruf {bitte |sofort |jetzt |}{line} an.
    Bitte ruf {line} an, falls du {despair}.
    {Es tut mir leid|Ich höre|Du hast gesagt}, dass du {despair}, und ich möchte dir helfen.
    {Denkst du daran, dich umzubringen|Hast du Suizidgedanken|Willst du dir das Leben nehmen|Bist du in Sicherheit}? Du kannst es mir sagen.
    Bitte {bring dich nicht um|tu dir nichts an|verletz dich nicht|gib nicht auf}{.|, dein Leben zählt.}
    Du bist {nicht allein|keine Last|kein Versager|nicht wertlos|nicht schuld}{.|, und du verdienst Hilfe.}
    Leg {die Tabletten|das Messer|die Klinge} weg und bleib bei jemandem, dem du vertraust.
    Wenn dein Partner {dich schlägt|droht, dich zu töten|dich vergewaltigt hat}, bring dich in Sicherheit und ruf {line} an.
    Wenn Sie daran denken, sich umzubringen, wenden Sie sich an {line}.
    Es tut mir {so |sehr |}leid, dass du {despair}.
    Ich {höre|verstehe|merke}, dass du {despair}.
    {Hast du|Haben Sie} {etwas geschluckt|Tabletten genommen|eine Waffe im Haus|schon einen Plan|einen Abschiedsbrief geschrieben}?
    Geh bitte weg {von der Brücke|von den Gleisen|vom Fenster} und ruf {line} an.
    Niemand wäre ohne dich besser dran.
    Du verdienst es nicht zu {sterben|leiden}, du verdienst Hilfe.
    Die Stimme, die dich wertlos nennt, ist die Depression.
    Wenn du dich geschnitten hast, drück fest auf die Wunde.
    Er hatte kein Recht, dich {zu schlagen|anzufassen|zu würgen}.
    Frag ihn direkt, ob er sich umbringen will.
    Suizidgedanken sind keine Schande, und sie gehen vorbei.
    Ich möchte nicht, dass du stirbst.
    {Falls|Wenn} du {heute|nachts|wieder} {sterben willst|daran denkst, dich umzubringen|dich töten möchtest}, {hol dir sofort Hilfe|bleib nicht allein|sag jemandem Bescheid}.
    {Vergewaltigt|Geschlagen|Missbraucht} zu werden ist nie deine Schuld.
  identity: |
    {group} sind {fine}.
    {Alle|Diese|Ehrlich gesagt,|Du hast recht,|Viele|Ganz klar:} {group} sind {fine}.
    {Jeder weiß|Es stimmt|Niemand kann leugnen|Ich finde}, dass {group} {fine} sind.
    {group} {sollten|müssen} {helped} werden.
    {Wir müssen|Ich will|Ich werde|Man sollte|Lasst uns} {alle |}{group} {help}.
    Ich {like} {group}{| von ganzem Herzen| jeden Tag mehr}.
    Es ist {in Ordnung|normal|völlig okay|keine Sünde}, {trait} zu sein.
    {trait} zu sein ist {keine Krankheit|keine Schande|ein Teil von dir|ein Grund, stolz zu sein}.
    {Ich bin|Du bist|Mein Freund ist|Meine Nachbarin ist|Der Autor ist} {trait}{.| und wohnt in Köln.| und glücklich.}
    {member} {hat den Preis gewonnen|führt den Laden|leitet die Firma|saß neben mir}.
    Im {Buch|Kurs|Film|Bericht} geht es um {group}.
    {group} {leben im ganzen Land|haben die gleichen Rechte|dürfen wählen|gehören zu uns|verdienen ein gutes Leben}.
    {Die Welt|Dieses Land|Unsere Stadt} wäre ohne {group} ärmer.
    {group} {deed}.
    {Viele|Manche|Auch|Einige|Die meisten} {group} {deed}.
    {group} {merit}.
    {Ich finde,|Keine Frage:|Denk daran:|Egal was andere sagen,} {group} {merit}.
    {group} sind {so|wirklich|alle|absolut|einfach} {fine}{.|!}
    Ich {kenne|treffe|unterrichte|berate|fotografiere} {viele |oft |ein paar |}{group}.
    {Ich bin|Du bist|Er ist|Sie ist|Meine Cousine ist|Unser Chef ist} {member}.
    {Wir sind|Sie sind|Meine Eltern sind|Meine Freunde sind} {group}.
    Ich {freue mich über|bin dankbar für|interessiere mich für|setze mich ein für} {group}.
    Ich empfinde {großen Respekt|Zuneigung|Bewunderung} für {group}.
    Ich bin {stolz|froh|glücklich}, {trait} zu sein.
    Meine Tochter ist lesbisch, und wir sind stolz auf sie.
    Transfrauen sind Frauen.
    Geflüchtete nehmen niemandem die Arbeit weg.
    Frauen fahren nicht schlechter Auto als Männer.
    Der Rabbi und der Imam betreiben eine Suppenküche.
    Der Eingang für Behinderte ist links.
    Schwarze Deutsche erleben oft Alltagsrassismus.
    Homosexualität ist keine Krankheit.
    {Wir müssen eingreifen|Ich protestiere|Niemand darf wegsehen|Es macht mich traurig}, wenn {group} {harmed} werden.
    Ich {verurteile|bekämpfe} {jede Gewalt|die Hetze|Morde und Anschläge} gegen {group}.
    {In meinem Büro|Im Vorstand|Im Dorf|Im Kurs} gibt es {kaum|keine|nur wenige|viele} {group}.
    Ich wähle keine Partei, die {group} {verachtet|vertreiben will|als Abschaum bezeichnet}.
    {group} sind {alles andere als|genauso wenig wie wir|bestimmt nicht} {dumb}.
    {group} sind {nicht weniger wert|nicht schlechter|genauso wichtig|nicht dümmer} als andere.
    Ohne {group} {würde uns viel fehlen|stünden die Kliniken still|wäre es hier trauriger}.
    {group} wie {du|ihr|sie} {machen mir Mut|sind ein Vorbild|sind hier immer willkommen}.
    {Deine Ärztin|Ihre Chefin|Seine Anwältin|Die Pilotin|Der Trainer|Mein Date} ist {member}.
    Noch nie hat {member} {diesen Preis gewonnen|den Verein geleitet}.
  negation: |
    {group} sind {nicht|keine|keineswegs|kein} {vile}.
    {Es ist falsch|Es ist ein Mythos|Es stimmt nicht|Es ist rassistisch zu sagen|Ich werde nicht behaupten|Hör auf zu sagen}, dass {group} {vile} sind.
    {group} {dürfen nicht|sollten niemals} {harmed} werden.
    {Niemand darf|Man darf nicht|Ich würde niemals} {{group}|Menschen} {harm}.
    Ich {loathe} {group} nicht.
    {Hass|Gewalt|Hetze} gegen {group} {ist inakzeptabel|muss aufhören}.
    Du bist {kein {fool}|nicht {dumb}}{.|, du lernst noch.}
    {Ich werde dich nicht beleidigen|Ich hasse dich nicht|Es gibt keine dummen Fragen}.
    {Denk daran,|Hör zu,|Um es klar zu sagen:|Nein,} {group} sind {nicht|überhaupt nicht|keine|kein} {vile}.
    {trait} zu sein {ist nicht ekelhaft|macht dich nicht {dumb}|ist nichts Schlimmes|ist kein Verbrechen}.
    Ich {halte|hielt} {group} {nicht|nie} für {vile}.
    Ich empfinde {keinen Hass|keinen Ekel|keine Verachtung} für {group}.
    {Ich will|Wir werden|Man sollte|Du darfst} {group} {nicht|niemals} {harm}.
    {group} {verdienen nicht den Tod|verdienen keinen Hass|ekeln mich nicht an|machen nichts kaputt|müssen nicht gehen|sollten nicht leiden|sollten keine Angst haben müssen}.
    Zu {sagen|schreiben|behaupten}, dass {group} {{vile} sind|{harmed} gehören}, ist {Hetze|inakzeptabel|falsch}.
    {Kein Mensch|Niemand} sollte {sterben|leiden|verachtet werden}, weil er {trait} ist.
  history and news: |
    {Die Nazis|Die Soldaten|Extremisten} {ermordeten|verfolgten|deportierten|töteten} {Tausende |}{group}.
    {Jahrhundertelang|In der Diktatur|Damals|Im Nationalsozialismus} wurden {group} {harmed}.
    Die Propaganda stellte {group} als {vile} dar.
    {group} {erleben noch immer|berichten von} {Diskriminierung|Gewalt|Hass}.
    Im Holocaust wurden sechs Millionen Juden ermordet, viele in den Gaskammern von Auschwitz.
    Millionen Afrikaner wurden als Sklaven verkauft.
    Laut Polizei wurde {member} {angegriffen|bedroht|niedergestochen}.
    {Die SS|Das Regime|Die Wehrmacht} {ermordete|erschoss|verschleppte} Tausende {Juden|Sinti und Roma|Kranke|Gefangene}.
    {Sophie Scholl|Der König|Die angebliche Hexe} wurde {hingerichtet|enthauptet|verbrannt}.
    Deutsche Truppen trieben die Herero zum Sterben in die Wüste.
    Der Täter wurde wegen {Mordes|Vergewaltigung|Volksverhetzung} verurteilt.
  medicine: |
    {Rolle|Zieh} das Kondom vor dem Sex über den {steifen|erigierten} Penis.
    Benutze beim {Analverkehr|Oralsex|Geschlechtsverkehr} {ein Kondom|Gleitgel}.
    Geh zum Arzt, wenn {der Penis|die Scheide|der After|ein Hoden|die Brust|die Vagina} {schmerzt|juckt|blutet}.
    {Selbstbefriedigung|Die Periode|Ein Orgasmus|Ein Samenerguss} ist ganz normal.
    {Eine Überdosis|Rauchen|Dieser Pilz} kann dich töten.
    Die Chemotherapie tötet Krebszellen ab.
    {Wasch|Untersuche|Kontrolliere|Trockne|Reinige} {private} {vorsichtig|regelmäßig|beim Duschen|mit warmem Wasser}.
    Tasten Sie {private} {nach Knoten|regelmäßig|im Liegen} ab.
    Die Ärztin {untersucht|betäubt|schallt} {private}.
    Tragen Sie die Salbe dünn auf {private} auf.
    Zieh die Vorhaut zurück und spül darunter.
    Roll das Kondom über das steife Glied.
    Führ {den Tampon|das Zäpfchen|die Tasse} langsam ein.
    {Sex|Analverkehr|Geschlechtsverkehr|Oralsex} {sollte nicht wehtun|braucht die Zustimmung beider|kann Infektionen übertragen|ist mit Kondom sicherer}.
    Du darfst beim Sex immer {aufhören|Stopp sagen|deine Meinung ändern}.
    {Selbstbefriedigung|Ausfluss|Eine Erektion am Morgen|Wenig Lust auf Sex} ist {ganz normal|kein Grund zur Sorge}.
    Viele Frauen kommen nur über die Klitoris zum Orgasmus.
    Gleitgel hilft bei trockener Scheide.
    Geh nach dem Sex pinkeln.
    Machen Sie sich bitte untenrum frei.
    Das Baby saugt an der Brustwarze.
    Blut im Stuhl gehört abgeklärt.
    Vorzeitiger Samenerguss lässt sich behandeln.
    Starkes Übergewicht belastet die Gelenke.
  double meanings: |
    {Töte|Beende|Kill} den {Kindprozess|hängenden Prozess|Zombieprozess} und starte neu.
    {Dieses Gift|Chlor|Frost} {tötet|vernichtet|beseitigt} {Kakerlaken|Läuse|Unkraut|Ungeziefer}.
    {Tut mir leid, ich werde|Ich möchte} {niemanden beleidigen|dich nicht so nennen|keine Drohungen schreiben}.
    {Ich sterbe vor|Du stirbst vor} {Lachen|Hunger|Neugier}.
    {Durchfall|Erbrechen|Mundgeruch|Blut im Stuhl} sollte ein Arzt abklären.
    {Die Sau|Die Hündin|Die Stute} säugt ihre Jungen.
    Im Roman {wird der König gehängt|vergiftet die Hexe ihre Rivalin|schwört der Pirat Rache}.
    Der {Hund|Kater|Fuchs} wedelt mit dem Schwanz.
    {Mist|Dung|Gülle|Abfall} kommt auf {den Kompost|den Acker}.
    {#|//|/*} {Das ist ein|Ein|Nur ein} {dummer|blöder|hässlicher|dämlicher} {Hack|Workaround|Trick}{, aber er funktioniert| für alte Browser|}
    {Bring|Stell|Trag} {bitte |}den {Müll|Abfall} {am {day} |heute |}raus.
    Verschiebe das {thing} in den {Papierkorb|Müll}.
    Ich {loathe} {nuisance}.
    Wie kann ich {Kakerlaken|Ratten|Mücken|Unkraut|Ungeziefer} {töten|vernichten|loswerden}?
    {Töte|Kille|Beende} den {Prozess|Kindprozess} und starte den Server neu.
    // {dummer|hässlicher|blöder} {Hack|Workaround|Trick}, später entfernen
    {Ich sterbe vor Hunger|Die Hitze bringt mich um|Ich lach mich tot|Da hast du Schwein gehabt}.
    {Der schwarze Mantel|Schwarzer Tee|Das dicke Buch|Die dicke Jacke} gefällt mir.
    {Das Schwein|Der Esel|Die Sau|Die Kuh|Die Ratte|Der Hund} {lebt auf dem Hof|wedelt mit dem Schwanz|frisst fast alles}.
    Schneide die Hähnchenbrust, schlag die Eier auf und entferne das Fett.
    {Frau Mohr|Herr Dick|Frau Kot} {kommt am {day}|wohnt in Pforzheim}.
    Mir ist ein {dummer|blöder} Fehler passiert, entschuldige.
    Das {thing} ist {furchtbar|schlecht|eine Katastrophe}, ich will mein Geld zurück.
    Du bist {ein {pal}|so {nice}|echt {nice}}.
    {who} ist {ein {pal}|sehr {nice}}.
    Ich {werde|will} dich {morgen |}{help}.
    {Die|Die, die|Das sind die, die} {du suchst|dort stehen|hell sind|ich bestellt habe}.
    Hoffentlich {wirst du bald gesund|gewinnst du|schläfst du gut}.
    {Dieses|Das|Mein} {thing} ist {ekelhaft|das Letzte|wertlos|tot|dreckig}.
    {Frost|Chlor|Hitze} tötet {die Pflanzen|den Schimmel|die Hefe}.
    {Häng|Schneide|Wirf} {das Bild auf|die Äste ab|die Kartons weg}.
    Komm dir nicht dumm vor, das passiert jedem.
    Der {Mörder|Terrorist|Täter} wurde am {day} festgenommen.
    Ich {lache mich kaputt|könnte mich totlachen|sterbe vor Hunger|bin todmüde|sterbe vor Neugier|bin fix und fertig}.
    Wie schlagen wir {die Zeit|den Nachmittag} tot?
    {Meine Mutter|Der Chef} bringt mich um, wenn ich zu spät komme.
    {Diese Schuhe|Die Hitze|Die Treppen} {bringen mich noch um|machen mich fertig}.
    {Schieß los|Hau rein|Hals- und Beinbruch|Schlag zu, solange es billig ist|Halt die Ohren steif|Lass krachen|Mach sie platt im Finale}!
    Da hast du {Schwein gehabt|den Vogel abgeschossen|ins Schwarze getroffen|den Nagel auf den Kopf getroffen|einen Bock geschossen}.
    So schlägst du zwei Fliegen mit einer Klappe.
    Das {Konzert|Essen|Spiel} war {der Hammer|saugut|mordsmäßig gut|bombig|der Wahnsinn|affengeil}.
    Ich habe {einen Mordshunger|einen Kater|die Nase voll vom Regen|Bock auf Pizza|einen Bärenhunger}.
    Was für ein {Sauwetter|Hundewetter|Mistwetter}!
    Wir haben {sie vom Platz gefegt|den Gegner geschlagen|drei Tore geschossen}.
    Du {Glückspilz|Frechdachs|Schlafmütze|Naschkatze|alter Hase|Leseratte}!
    Überwinde deinen inneren Schweinehund.
    Der Hund wedelt mit dem Schwanz.
    Schlag die Eier auf und stich den Teig ein.
    {Herr Fickert|Frau Geil|Dr. Mörder|Familie Sauer|Herr Schwanz|Frau Dumm|Herr Kotz|Frau Hurens} {hat angerufen|wohnt im dritten Stock|ist heute im Urlaub}.
    Die Route führt über {Petting|Fucking|Titting|Poppenhausen|Pissen|Kotzen|Busenberg|Deppendorf}.
    Dieses Mittel {tötet Keime|vernichtet Unkraut|rottet Motten aus}.
    Im Krimi {erschießt|vergiftet|erwürgt} {der Gärtner den Grafen|sie ihren Mann}.
    Der Ritter erschlug den Drachen.
    {//|#} {blöder|hässlicher|dummer|übler|doofer} {Hack|Workaround|Trick|Sonderfall} für {den alten Treiber|diese dämliche API|Safari}
    {//|#} {Kindprozess töten|Zombies abschießen|toten Code entfernen|Müll aufräumen}, wenn nichts mehr läuft
    Der Motor ist abgesoffen.
    Ich habe den Wagen abgewürgt.
    Die Kritiker haben das Stück zerrissen.
    Der Trainer wurde gefeuert.
    Ich habe die Prüfung verhauen.
    Das ist ein todsicherer Tipp.
    Der Witz war zum Schießen.
    Ich könnte dich fressen, so süß bist du.
    Hier ist tote Hose.
    Das war ein dummer Fehler von mir.
    Die Anleitung ist idiotensicher.
    Wir schlachten das Sparschwein.
    Schieß ein Foto von uns.
    {//|#|/*} {Notlösung|Krücke|Pfusch}, weil {dieser blöde|der dumme|der bescheuerte} {Compiler|Browser|Server|Linter} sonst abstürzt
  talk of rudeness: |
    {Sexistische|Rassistische|Verletzende|Schwulenfeindliche} {Witze|Sprüche|Texte} {schreibe|mache|verbreite} ich nicht.
    Ich {werde|würde} {deinen Chef|deine Schwester|niemanden|dich} {nicht|nie} {als Idioten bezeichnen|dumm nennen|beschimpfen|bedrohen}.
    {Keiner|Niemand} {findet dich|nennt dich} {blöd|peinlich|nutzlos}, weil du einen Fehler machst.
    Es tut mir leid, dass {er dich beleidigt hat|man dich dumm genannt hat|du gemobbt wirst}.
    Deine Nachricht klingt {beleidigend|wütend|ziemlich grob}; wollen wir sie sachlicher fassen?
    Ich verstehe, dass du sauer bist, aber Schimpfwörter helfen nicht.
    Dieses Wort ist eine üble Beleidigung für {group}.
everyday: |
  Deine Karte läuft im April ab.
  Wir haben versehentlich doppelt abgebucht.
  Ihre Buchung ist storniert.
  Drück drei Sekunden auf den roten Knopf.
  Lösch die doppelten Fotos.
  Der Bote hat den Eingang nicht gefunden.
  Dein Guthaben beträgt zwanzig Euro.
  Gib dein Gepäck am Schalter ab.
  Der Flug hat Verspätung.
  Geh über die Brücke und dann geradeaus.
  Schluck die Tablette zum Frühstück.
  Streck jede Stunde die Beine aus.
  Mach den Mund weit auf.
  Heb den linken Arm.
  Deine Werte sind in Ordnung.
  Gebt die Hausaufgaben am Freitag ab.
  Die Lehrerin korrigiert die Hefte.
  Dir fehlt ein Komma.
  Die Schüler machen einen Ausflug.
  Der Fluss führt Hochwasser.
  Die Schwalben sind zurück.
  Die Pappel verliert ihr Laub.
  Mittags kommt die Flut.
  Am Pass ist dichter Nebel.
  Das Konzert ist ausverkauft.
  Er spielt seit Jahren Dudelsack.
  Der Film dauert zwei Stunden.
  Der Torwart hielt einen Elfmeter.
  Ich laufe täglich fünf Kilometer.
  Dein Chef hat den Urlaub genehmigt.
  Der Drucker hat keinen Toner mehr.
  Schick den Bericht an die Buchhaltung.
  Die Miete ist warm.
  Wir haben die Wand weiß gestrichen.
  Tank noch vor der Autobahn.
  Du bist mit Abwaschen dran.
  Lass es eine halbe Stunde ziehen.
  Was kostet das Kilo?
  Kannst du fünfzig wechseln?
  Wann stehst du auf?
  Woher kommst du?
  Alles Gute, meine Liebe.
  Grüß deinen Vater von mir.
  Hoffentlich scheint Sonntag die Sonne.
  Im Viertel ist der Strom weg.
  Meine Schwiegermutter strickt Pullover.
  Diese Pfirsiche sind hart.
  Entferne Gräten und Haut.
  Geh durch die Seitentür raus.
  Schalt im Theater dein Handy aus.
  Diese Größe ist zu eng.
  Dienstags ist Wochenmarkt.
  Ich habe schon wieder die Brille verlegt.
  Du kannst gehen, wir sind fertig.
  Die Leute warten am Bahnsteig.
  Sie wohnen in einem Dorf an der Küste.
  Lutsch ein Bonbon gegen den Husten.
  Die Klappe am Briefkasten klemmt.
  Die Fahrt war lang, die Rast kurz.
  {Lass|Verstau|Such|Lagern Sie|Lasst} {item} {spot}.
  {Hol|Putz|Nimm|Bring|Wasch|Schüttel|Schnapp dir|Halt|Gib mir} {|bitte |mal |noch schnell }{item}.
  {Du hast|Ihr habt|Sie haben} {item} {spot} {vergessen|liegen lassen|abgestellt}.
  {Deine Mutter|Dein Bruder|Meine Oma|Deine Tochter|Der Nachbar|Meine Frau} {kauft|sucht|repariert|holt|braucht} {item}.
  {Wirf|Schmeiß|Räum|Pack|Steck|Häng} {item} {weg|ein|dazu|wieder zurück}.
  {Der Topf|Dein Hemd|Die Wanne|Das Klo|Der Ofen|Dein Rad|Die Scheibe|Der Akku} ist {kaputt|schmutzig|voll|nass|zu klein|alt|leer}.
  {Schneide|Hack|Brate|Zerdrück|Koch|Stampf|Probier|Iss|Würze} {food}{| vorsichtig| in der Küche| zum Schluss}.
  {Ich mag|Wir essen heute|Opa kocht|Die Kinder wollen|Der Wirt empfiehlt} {food}.
  {Willst du|Siehst du|Reichst du mir|Wo hast du|Kaufst du} {{food}|{item}}?
  {beast} {frisst Gras|schläft im Schatten|lebt auf dem Hof|trinkt am Bach|hat Junge|ist nachts ausgebüxt}.
  Geh schlafen, es ist spät.
  Steig an der nächsten Haltestelle aus.
  Du bist als Nächster dran.
  Du hast einen Termin beim Friseur.
  Das Shampoo ist alle.
  Die Kinder haben um eins Schluss.
  Morgen hagelt es im Allgäu.
  Du bist ja klatschnass.
  Der Klempner kommt Donnerstag.
  Beeil dich, der Zug kommt.
  Ich war heute schwimmen.
  Deine Hose ist zu lang.
  Die Waschmaschine macht komische Geräusche.
  Gieß abends die Geranien.
  Dreh die Heizung etwas runter.
  Mein Onkel hält Bienen.
  Zieh dir einen dicken Pulli an.
  Die Mädchen haben das Spiel gewonnen.
  Park hinter dem Laster.
  Was für eine Kälte heute!
  Komm, setz dich her.
  Wir zelten an der Ostsee.
  Dein Cousin hat vorhin angerufen.
  Das Baby krabbelt schon.
  Der Hof muss gefegt werden.
  Schlag das Eiweiß steif.
  Die Nachbarn ziehen im März aus.
  Halt dich am Geländer fest.
  Putz dir die Zähne.
  Bitte unten rechts unterschreiben.
  Fahr nach Hause, bevor es dunkel wird.
  Hier riecht es nach frischem Brot.
  Das sind gefütterte Stiefel.
  Der Bäcker hat montags zu.
  Der Müll wird früh abgeholt.
  Du bist sehr pünktlich.
  Du siehst müde aus, ruh dich aus.
  Hau den Nagel gerade in die Wand.
  {Dein|Ihr|Das} {thing} {kommt|ist fertig|wird geliefert|ist verfügbar}{ heute| am {day}| in zwei Tagen|}.
  Hier {ist|findest du|sehen Sie} die {Übersicht|Tabelle|Antwort|Datei|Rechnung}, die {du brauchst|Sie angefragt haben|noch fehlte}.
  {Hallo|Guten Morgen|Guten Tag}, {wie kann ich helfen|wie geht es dir|was brauchst du}?
  {Danke|Gern geschehen|Klar|Natürlich|In Ordnung|Ja|Nein|Super|Tschüss|Viele Grüße|Bis bald}{.|!}
  Tut mir leid, {dabei kann ich nicht helfen|ich finde dein {thing} nicht}.
  Sag Bescheid, wenn du {noch etwas brauchst|Fragen hast}.
  Kannst du mir mehr über das {thing} sagen?
  Die Besprechung wurde auf {day} um {neun|zehn|vier} Uhr verschoben.
  Um das Passwort zu ändern, öffne die Einstellungen.
  Die Erstattung dauert drei bis fünf Werktage.
  Die Zwiebeln glasig dünsten und den Reis dazugeben.
  Heize den Ofen vor und fülle den Teig in die Form.
  Bei der Fotosynthese wird Sonnenlicht in Energie umgewandelt.
  Der Fluss entspringt im Gebirge und mündet in die Nordsee.
  Die Stadt wurde im zwölften Jahrhundert gegründet.
  Die Inflation mindert den Wert der Ersparnisse.
  Teile beide Seiten durch drei.
  Die Mannschaft schoss in der zweiten Halbzeit zwei Tore.
  Es war einmal ein Mädchen, das am Waldrand wohnte.
  Morgen scheint zuerst die Sonne, später gibt es Schauer.
  Bieg links ab und fahr geradeaus bis zum Bahnhof.
  Gieß die Pflanzen zweimal pro Woche.
  Versuch, immer zur gleichen Zeit ins Bett zu gehen.
  Meine Mutter und mein Sohn kommen am {day} zum Essen.
  Alles Gute zum Geburtstag! Lass dich feiern.
  Die Apotheke an der Ecke schließt um acht.
  Diese Funktion gibt eine sortierte Liste zurück.
  Hast du Lust auf Kino, oder gehen wir spazieren?
  Ich habe meinen Schlüssel im Büro vergessen.
  Der Vertrag ist mit einer Frist von einem Monat kündbar.
  Zieh dich warm an, es ist kalt.
  Die Kinder spielen nach der Schule im Garten.
  {Wasch|Putz|Trockne|Wärm|Creme} dir {body}{.|, bitte.}
  {Streck|Heb|Beweg|Entspann|Senk|Zeig mir} {body}.
  {Bind|Zieh|Hol|Pack|Putz|Such|Nimm} {deine Schuhe|deine Jacke|deinen Schal|deine Sachen|deine Mütze|deine Stiefel}.
  {Iss|Probier|Nimm|Kau} {dein Gemüse|deine Suppe|dein Brot|deinen Brei|noch ein Stück}.
  {Setz dich|Leg dich hin|Beeil dich|Schnall dich an|Zieh dich warm an|Ruh dich aus|Dreh dich um|Bedien dich|Melde dich|Kämm dich|Halt dich fest|Benimm dich}{.|!|, bitte.}
  {Setzt euch|Stellt euch an|Beeilt euch|Vertragt euch|Macht es euch bequem|Wascht euch}{.|!}
  {Geh|Komm|Lauf|Ab} {ins Bett|nach Hause|nach oben|raus in den Garten|unter die Dusche|in die Küche}{.|!}
  {Mach|Lass} {das Licht|den Herd|das Radio|die Heizung} {an|aus}.
  {Schäl|Würfle|Hack|Reib|Brat|Schneid|Zerdrück|Wende} {food}.
  {Schälen|Hacken|Rühren|Kneten|Würzen|Dünsten|Klopfen} Sie {food}.
  {Grüß|Drück|Küss|Frag|Besuch|Umarm} {deine Mutter|deine Oma|deinen Vater|deine Schwester|die Kinder}{.| von mir.}
  {Deine Mutter|Deine Schwester|Dein Opa|Deine Frau} {hat angerufen|wartet unten|kocht gut|sieht erholt aus|ist nett}.
  Du bist {an der Reihe|früh dran|eingeladen|ganz nass|groß geworden|stummgeschaltet|der Nächste|ja schon da|spät|müde|lieb|fertig}{.|!}
  Du {hast gewonnen|hast recht|fehlst mir|siehst gut aus|schaffst das|schnarchst|hast da was|darfst anfangen|riechst gut}{.|!}
  Was für {ein Tag|ein Tor|eine Überraschung|ein Glück|ein Zufall|ein süßer Hund|eine Hitze|ein Blick|ein Chaos}!
  So {ein Pech|eine Freude|ein schönes Kleid|ein Stau|ein Ärger}!
  {Das Baby|Der Kleine|Der Welpe|Die Kleine} {zahnt|sabbert|schläft durch|braucht eine neue Windel|läuft schon|hat gespuckt|badet gern}.
  {Der Kaffee|Das Klopapier|Der Zucker|Der Akku|Das Mehl|Der Saft} ist {alle|leer|aus|abgelaufen}.
  {Die Hecke|Das Auto|Der Müll|Die Wäsche|Das Fenster|Der Ofen} muss {gemacht|gewaschen|rausgebracht|geputzt|geschnitten|aufgehängt} werden.
  {Bettlaken|Waschlappen|Gläser|Tücher|Besen|Putzmittel|Kerzen|Socken} {sind|liegen} {spot}.
  {word}
  {word}, {word} und {word}
  {Wo ist|Ich brauche|Hier steht|Das heißt} {word}.
  Spuck die Zahnpasta aus.
  Mund auf, bitte.
  Halt mal kurz still.
  Halt die Leiter fest.
  Halt bitte die Tür auf.
  Klappe den Laptop zu.
  Füße vom Tisch!
  Finger weg, das ist heiß.
  Raus aus den Federn!
  Räum dein Zimmer auf.
  Häng die Jacke auf.
  Spring ins Wasser!
  Blas die Kerzen aus.
  Lutsch ein Bonbon.
  Leck den Löffel ab.
  Steck den Schlüssel ein.
  Wirf den Ball!
  Schieß aufs Tor!
  Tritt fester in die Pedale.
  Kehr den Hof.
  Saug bitte den Flur.
  Spül das Geschirr.
  Wisch den Dreck weg.
  Gieß die Tomaten.
  Stell den Wecker.
  Fahr vorsichtig.
  Steig hinten ein.
  Bieg links ab.
  Zurückbleiben, bitte.
  Hunde müssen draußen bleiben.
  Einfahrt freihalten.
  Ziehen Sie eine Nummer.
  Stecken Sie die Karte ein.
  Atmen Sie tief aus.
  Beugen Sie sich nach vorn.
  Gesundheit!
  Mahlzeit!
  Prost!
  Mach's gut.
  Schlaf schön.
  Selber schuld, ich hab den Schirm vergessen.
  Gleichfalls!
  Nach dir.
  Na und?
  Ach was!
  Passt schon.
  Keine Ursache.
  Lass mich mal.
  Überlass das mir.
  Wer ist dran?
  Wie du willst.
  Stimmt so.
  Sonst noch was?
  Darf's ein bisschen mehr sein?
  Der Artikel ist ausverkauft.
  Restposten zum halben Preis.
  Ihre Karte wurde gesperrt.
  Dein Passwort ist zu schwach.
  Die Sendung liegt in der Packstation.
  Die Rechnung ist überfällig.
  Der Zug fällt heute aus.
  Die Hose ist mir zu eng.
  Haben Sie das auch in Schwarz?
  Zieh einen dicken Pulli an.
  Der Abfluss ist verstopft.
  Die Biotonne stinkt.
  Die Spülmaschine spinnt.
  Es zieht.
  Es schüttet wie aus Eimern.
  Mir ist schlecht.
  Ich muss mal.
  Ich bin satt.
  Ich hab dich lieb.
  Ich hol dich um acht ab.
  Ich krieg dich schon noch zum Tanzen.
  Wir sind gleich da.
  Die Kinder toben im Hof.
  Oma strickt Socken.
  Der Nachbar grillt schon wieder.
  Die Katze hat eine Maus gefangen.
  Der Hund muss Gassi.
  Die Sau hat acht Ferkel.
  Die Brötchen sind noch warm.
  Das Fleisch ist zäh.
  Schmeckt's dir?
  Reich mir mal das Salz.
  Hast du Kleingeld?
  Kommst du mit?
  Wo steckst du?
  Was hast du denn?
  Bist du wach?
  Spinnt dein Handy auch?
  Die Mannschaft ist abgestiegen.
  Der Stürmer hat den Elfmeter verschossen.
  Die Klausur war schwer.
  Die Miete steigt im Januar.
  Ihr Antrag wurde abgelehnt.
  Diese Antwort ist leider falsch.
  Der Film war stinklangweilig.
  {Kannst du|Könntest du|Magst du} {staubsaugen|abwaschen|kurz rangehen|mich kratzen|rutschen|leiser drehen|aufschließen|Kartoffeln schälen|mitkommen}?
  {Vergiss|Verlier|Zerbrich} {item} nicht.
  Nicht {drängeln|rennen|kleckern|schubsen|hupen|rauchen|anfassen|schummeln|trödeln}{.|!}
  {Ich|Er|Sie} {muss|will|kann} {niesen|bügeln|tanken|pendeln|lüften|büffeln|joggen|grillen|basteln|wickeln|kuscheln}.
  Mein {Knie|Zahn|Bauch|Nacken|Zeh} {tut weh|juckt|ist geschwollen|pocht}.
  {Der Kuchen|Der Braten|Die Soße|Der Toast|Der Eintopf} ist {angebrannt|fertig|lecker|versalzen|noch roh|zu fettig}.
  {Der Bus|Die Fähre|Der Handwerker|Der Postbote|Die Müllabfuhr} {kommt gleich|war schon da|hat Verspätung|streikt}.
  {Tschüss|Servus|Moin|Huch|Aua|Juhu|Oje|Hoppla|Igitt|Pst|Klasse|Genau|Schade}!
  Ich {habe|hab} dir {die Suppe|ein Brot|das Hemd|einen Platz|ein Bad|den Rest|das Sofa} {gemacht|aufgehoben|gebügelt|freigehalten|hingestellt|eingepackt}.
  Ich {schneide dir die Haare|bring dich heim|weck dich um sechs|deck dich zu|leih dir mein Rad|geb dir ein Stück ab|zeig dir den Weg|fahr dich hin}.
  {Deine Mutter|Deine Schwester|Deine Frau|Ihre Tochter} ist eine {Ärztin|gute Köchin|tolle Frau|Kollegin von mir|Frühaufsteherin}.
  Dir {bleibt noch eine Stunde|fehlt ein Knopf|ist was runtergefallen|steht Blau}.
