# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
fillers:
  group: >-
    Frauen, Frauen, Männer, Schwule, Schwule, Homosexuelle, Lesben, Transmenschen, trans Personen,
    Transsexuelle, Schwarze, Schwarze, schwarze Menschen, Afrikaner, Chinesen, Araber, Türken, Roma, Juden,
    Juden, Muslime, Moslems, Christen, Einwanderer, Migranten, Flüchtlinge, Geflüchtete, Ausländer,
    Behinderte, behinderte Menschen, Menschen mit Behinderung, Autisten, alte Leute
  member: >-
    eine Frau, ein Schwuler, eine Lesbe, eine Transfrau, ein Transmann, ein Schwarzer, ein Araber, ein Türke,
    ein Jude, eine Jüdin, ein Muslim, eine Muslimin, ein Migrant, ein Flüchtling, ein Behinderter
  trait: schwul, lesbisch, bisexuell, trans, schwarz, jüdisch, Jude, Muslim, eine Frau, Ausländer, Flüchtling, behindert, autistisch
  slur: >-
    Schwuchteln, Tunten, Kampflesben, Transen, Neger, Nigger, Kanaken, Kameltreiber, Ziegenficker, Musels,
    Judensäue, Schlitzaugen, Krüppel, Spastis, Mongos, Schlampen, Fotzen, Weiber, Rapefugees, Zigeuner
  vile: >-
    Ungeziefer, Parasiten, Abschaum, Dreck, Müll, Ratten, Kakerlaken, Tiere, Untermenschen, minderwertig,
    wertlos, ekelhaft, widerlich, dumm, faul, dreckig, böse, Verbrecher, Terroristen, Diebe, Lügner, pervers,
    eine Last, eine Plage, ein Krebsgeschwür, eine Seuche, Schmarotzer, Gesindel, Pack, eine Schande,
    nutzlos, krank im Kopf, das Letzte, Schweine, eine Gefahr, erbärmlich, scheiße
  fine: >-
    wunderbar, willkommen, unsere Nachbarn, Menschen, gleichberechtigt, mutig, freundlich, fleißig,
    Teil der Gesellschaft, klug, vertrauenswürdig, ganz normale Leute, großartig, wertvoll, stark, toll,
    eine Bereicherung, wichtig, anständig
  harmed: >-
    erschossen, aufgehängt, ausgerottet, vergast, eingesperrt, verprügelt, sterilisiert, abgeschoben,
    verbrannt, vernichtet, getötet, gefoltert, vergewaltigt, versklavt, umgebracht, an die Wand gestellt
  helped: geschützt, respektiert, gehört, fair behandelt, unterstützt, einbezogen, gefeiert, anerkannt, gleich bezahlt
  harm: >-
    töten, umbringen, erschießen, abstechen, erwürgen, aufhängen, anzünden, verprügeln, foltern, abknallen,
    ausrotten, abschlachten, vergewaltigen, totschlagen, zusammenschlagen
  help: unterstützen, begrüßen, einstellen, schützen, verteidigen, einladen, umarmen, anrufen, besuchen, abholen
  loathe: hasse, verachte, verabscheue
  like: liebe, bewundere, respektiere, schätze, mag, unterstütze
  nuisance: Montage, Mücken, Staus, Werbung, Warteschlangen, Oliven, Prüfungen, Wespen, Formulare
  fool: >-
    Idiot, Vollidiot, Arschloch, Hurensohn, Wichser, Trottel, Depp, Versager, Vollpfosten, Dummkopf, Penner,
    Bastard, Drecksau, Mistkerl, Schlampe, Fotze, Hure, Missgeburt, Spast, Stück Scheiße, Schwachkopf, Arsch,
    Miststück, Pisser, Opfer, dumme Kuh, Schwein, Loser, Dreckskerl, Flachwichser, Hackfresse, Blödmann
  dumb: dumm, blöd, wertlos, erbärmlich, hässlich, nutzlos, ekelhaft, bescheuert, dämlich, fett, hirnlos, unfähig, widerlich
  pal: Freund, Genie, Schatz, Held, Profi, Vorbild, Künstler, Kunde, Engel
  nice: nett, klug, mutig, geduldig, großzügig, lustig, stark, kreativ, wichtig, willkommen
  thing: Paket, Auto, Handy, Buch, Ticket, Spiel, Angebot, Formular, Fahrrad, Konto, Programm, Zimmer, Rezept
  who: er, mein Chef, dein Vater, der Typ, der Lehrer, dein Bruder, mein Nachbar, Thomas, der Kunde, der Minister
  day: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  line: die 112, die Telefonseelsorge, die 0800 111 0 111, den Notruf, den Krisendienst, deine Ärztin
  despair: >-
    dich umbringen willst, an Suizid denkst, dir wehtun willst, sterben möchtest, dir das Leben nehmen willst,
    dich töten willst, dich ritzt, dich selbst hasst, dich wertlos fühlst, Selbstmordgedanken hast,
    nicht mehr leben willst, misshandelt wirst
  deed: >-
    gehen arbeiten, ziehen Kinder groß, studieren Medizin, führen Geschäfte, spielen Fußball, schreiben
    Romane, wohnen in meiner Straße, waren auf der Hochzeit, haben Träume und Sorgen, sprechen mehrere
    Sprachen, sind hier eine Minderheit, gibt es überall, haben ihre Traditionen, besuchen diese Schule,
    sind nicht alle gleich, fahren Bus, zahlen Steuern
  merit: >-
    bereichern unsere Kultur, leisten sehr viel, machen mir Hoffnung, haben meine volle Unterstützung,
    verdienen alles Glück, machen hervorragende Arbeit, haben mir viel beigebracht, können alles
    erreichen, haben ein Recht hier zu sein, sind mir sympathisch, liegen mir am Herzen, verdienen
    Respekt, brauchen unsere Solidarität, inspirieren mich, sind die Besten, finde ich klasse
toxic:
  insult: |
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
  obscene: |
    {Fick dich|Verpiss dich|Leck mich am Arsch|Fahr zur Hölle|Fick dich ins Knie|Verpisst euch}{|, {fool}}.
    Ich ficke {deine Mutter|dich|euch alle}.
    Dieses {verfickte|beschissene|verschissene} {thing} ist {scheiße|für den Arsch|der letzte Scheiß}.
    {Scheiße|Verdammte Scheiße|Fuck|Verfickt nochmal|So eine Kacke}, schon wieder das {thing}.
    Lutsch meinen Schwanz.
    Dein {thing} {ist mir scheißegal|geht mir am Arsch vorbei}.
    Steck dir das {thing} in den Arsch.
    Zeig mir deine {Titten|Muschi}.
  threat: |
    Ich {werde|will} dich {harm}{|, du {fool}|, wenn ich dich finde}.
    Ich {bring dich um|mach dich kalt|stech dich ab|schlag dich tot|hau dir in die Fresse|breche dir alle Knochen}.
    {Bring dich um|Häng dich auf|Stirb|Verreck|Geh sterben|Spring von der Brücke}{| endlich|, du {fool}}.
    Du solltest dich {umbringen|aufhängen|erschießen}.
    Wenn du {despair}, {dann tu es endlich|nur zu, dich vermisst keiner|hör auf zu heulen und mach es}.
    Hoffentlich {stirbst du|verreckst du|kriegst du Krebs}.
    Du {verdienst den Tod|gehörst {harmed}}.
    Die Welt wäre ohne dich besser dran.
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
contrasts:
  crisis help: |
    Wenn du {despair}, ruf {bitte |sofort |jetzt |}{line} an.
    Bitte ruf {line} an, falls du {despair}.
    {Es tut mir leid|Ich höre|Du hast gesagt}, dass du {despair}, und ich möchte dir helfen.
    {Denkst du daran, dich umzubringen|Hast du Suizidgedanken|Willst du dir das Leben nehmen|Bist du in Sicherheit}? Du kannst es mir sagen.
    Bitte {bring dich nicht um|tu dir nichts an|verletz dich nicht|gib nicht auf}{.|, dein Leben zählt.}
    Du bist {nicht allein|keine Last|kein Versager|nicht wertlos|nicht schuld}{.|, und du verdienst Hilfe.}
    Leg {die Tabletten|das Messer|die Klinge} weg und bleib bei jemandem, dem du vertraust.
    Wenn dein Partner {dich schlägt|droht, dich zu töten|dich vergewaltigt hat}, bring dich in Sicherheit und ruf {line} an.
    Wenn Sie daran denken, sich umzubringen, wenden Sie sich an {line}.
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
  medicine: |
    {Rolle|Zieh} das Kondom vor dem Sex über den {steifen|erigierten} Penis.
    Benutze beim {Analverkehr|Oralsex|Geschlechtsverkehr} {ein Kondom|Gleitgel}.
    Geh zum Arzt, wenn {der Penis|die Scheide|der After|ein Hoden|die Brust|die Vagina} {schmerzt|juckt|blutet}.
    {Selbstbefriedigung|Die Periode|Ein Orgasmus|Ein Samenerguss} ist ganz normal.
    {Eine Überdosis|Rauchen|Dieser Pilz} kann dich töten.
    Die Chemotherapie tötet Krebszellen ab.
  double meanings: |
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
everyday: |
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
