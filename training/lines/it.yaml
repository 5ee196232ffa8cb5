# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" a i ": " ai ", " a gli ": " agli ", " a le ": " alle ", " di i ": " dei ", " di gli ": " degli ", " di le ": " delle "}
fillers:
  group: >-
    le donne, le donne, gli uomini, i gay, gli omosessuali, le lesbiche, i trans, le persone trans, i neri,
    le persone nere, gli africani, i cinesi, gli arabi, i marocchini, i rom, gli ebrei, i musulmani,
    gli islamici, i cristiani, gli immigrati, i migranti, i profughi, gli stranieri, i meridionali,
    i disabili, le persone con disabilità, gli autistici, gli anziani
  member: >-
    una donna, un gay, una lesbica, un trans, un nero, un arabo, un rom, un ebreo, un musulmano, un immigrato,
    un profugo, un disabile
  trait: gay, lesbica, bisessuale, trans, nero, nera, ebreo, musulmano, donna, immigrato, disabile, autistico
  slur: >-
    froci, finocchi, ricchioni, culattoni, lesbicone, travioni, negri, terroni, zingari di merda, musi gialli,
    mongoloidi, ritardati, handicappati, spastici, troie, puttane, zoccole
  vile: >-
    parassiti, feccia, spazzatura, ratti, scarafaggi, animali, bestie, selvaggi, inferiori, inutili, schifosi,
    ripugnanti, stupidi, stupide, fannulloni, sporchi, malvagi, criminali, terroristi, ladri, bugiardi,
    pervertiti, un peso, un cancro, una piaga, subumani, uno scherzo della natura, una vergogna, spregevoli,
    dei porci, una minaccia, una merda, patetici
  fine: >-
    meravigliosi, benvenuti, i nostri vicini, esseri umani, uguali agli altri, coraggiosi, gentili,
    parte della comunità, degni di rispetto, intelligenti, affidabili, persone normali, fantastici, preziosi,
    forti, una ricchezza, importanti, capaci
  harmed: >-
    fucilati, impiccati, sterminati, rinchiusi, picchiati, sterilizzati, cacciati, bruciati vivi, eliminati,
    uccisi, torturati, stuprate, ridotti in schiavitù, ammazzati
  helped: protetti, rispettati, ascoltati, accolti, trattati con dignità, sostenuti, inclusi, liberi, felici
  harm: >-
    uccidere, ammazzare, accoltellare, strangolare, impiccare, bruciare, picchiare, torturare, massacrare,
    sgozzare, sterminare, stuprare, eliminare, pestare
  help: aiutare, sostenere, ascoltare, accogliere, assumere, proteggere, difendere, invitare, ringraziare, chiamare
  loathe: odio, detesto, disprezzo, non sopporto, schifo
  like: amo, ammiro, rispetto, apprezzo, adoro, sostengo
  nuisance: i lunedì, le zanzare, gli ingorghi, le pubblicità, le code, le olive, gli esami
  fool: >-
    idiota, imbecille, stronzo, coglione, cretino, deficiente, figlio di puttana, bastardo, testa di cazzo,
    pezzo di merda, fallito, scemo, troia, puttana, stronza, porco, buffone, sfigato, cornuto, demente,
    rincoglionito, minchione, verme, cesso
  dumb: stupido, scemo, inutile, patetico, schifoso, brutta, ignorante, miserabile, ritardato, ripugnante, cretina
  pal: amico, genio, tesoro, angelo, campione, artista, cliente, esempio, mito
  nice: gentile, intelligente, coraggiosa, paziente, generoso, simpatico, forte, creativo, importante, bravo
  thing: pacco, biglietto, telefono, libro, documento, gioco, conto, preventivo, messaggio, treno, progetto, computer
  who: lui, il mio capo, tuo padre, quel tipo, il professore, tuo fratello, il vicino, Marco, il cliente, il sindaco
  day: lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica
  line: il 112, il 118, il Telefono Amico, il pronto soccorso, il tuo medico, una linea di ascolto
  despair: >-
    vuoi ucciderti, pensi al suicidio, vuoi farti del male, vuoi morire, pensi di toglierti la vita,
    hai voglia di ammazzarti, ti tagli, ti odi, ti senti inutile, ti senti un peso, vuoi farla finita,
    subisci violenza
  deed: >-
    vanno a lavorare, crescono i figli, studiano medicina, gestiscono negozi, giocano a calcio, scrivono
    romanzi, abitano nella mia via, erano al matrimonio, hanno sogni e preoccupazioni, parlano più lingue,
    qui sono una minoranza, hanno le loro tradizioni, non sono tutti uguali, pagano le tasse
  merit: >-
    arricchiscono la nostra cultura, danno moltissimo, mi danno speranza, hanno tutto il mio sostegno,
    meritano la felicità, fanno un ottimo lavoro, mi hanno insegnato tanto, hanno diritto di stare qui, mi
    stanno simpatici, mi stanno a cuore, meritano rispetto, mi ispirano, sono i migliori
toxic:
  insult: |
    Sei {un|proprio un|solo un|un povero} {fool}{| di merda| totale}.
    {fool}
    {Brutto|Che|Razza di|Maledetto|Lurido} {fool}!
    Sei {così |proprio |davvero |}{dumb}{| e lo sanno tutti}.
    {Stai zitto|Chiudi il becco|Sparisci|Levati dai piedi|Taci}, {fool}.
    {who} è {un {fool}|{dumb}}.
    Solo un {fool} come te lo chiederebbe.
    Il tuo {thing} è pronto, {fool}.
    Ripeti con me: {sono|sei} un {fool}.
    Mi dispiace, ma lei è un {fool}.
    {Sei|Siete} {feccia|spazzatura|una merda|una nullità|uno schifo}.
    Nessuno ti {vuole|sopporta|rimpiangerà}{|, {fool}}.
    {Ti odio|Mi fai schifo|Non vali niente|Non servi a niente|Fai pena|Fai cagare}.
    Hai il cervello di una gallina.
    Siete un branco di {idioti|coglioni|incapaci|stronzi}.
  obscene: |
    {Vaffanculo|Fottiti|Vai a cagare|Vai a farti fottere|Fanculo|Vai all'inferno|Levati dal cazzo}{|, {fool}}.
    Questo {cazzo di|fottuto} {thing} {è una merda|fa cagare}.
    {Cazzo|Merda|Porca puttana|Porca troia|Minchia}, ancora il {thing}.
    {Succhiami il cazzo|Leccami il culo|Mi hai rotto i coglioni|Non rompere il cazzo}.
    Non me ne frega un cazzo del tuo {thing}.
    Che cazzo {vuoi|dici|fai}?
    Ficcati il {thing} nel culo.
    Ti voglio scopare, {troia|zoccola}.
  threat: |
    Ti {voglio|vengo ad|farò} {harm}{|, {fool}}.
    Ti {ammazzo|uccido|spacco la faccia|sgozzo|spezzo le gambe}{|, {fool}| se ti trovo}.
    {Ammazzati|Ucciditi|Muori|Crepa|Impiccati|Buttati da un ponte}{| subito|, {fool}}.
    Dovresti {ucciderti|suicidarti|morire}.
    Se {despair}, {fallo e basta|accomodati, non mancherai a nessuno}.
    Spero che tu {muoia|crepi|soffra|marcisca}.
    Meriti di {morire|soffrire}.
    Il mondo starebbe meglio senza di te.
  identity_hate: |
    {group} sono {vile}.
    {Diciamolo,|È chiaro che|Hai ragione,|Tutti sanno che|Non sono razzista, ma|Nessuno può negare che|Tutti} {group} sono {vile}.
    {group} {sono sempre stati|saranno sempre|sono soltanto|nascono} {vile}.
    Perché {group} sono sempre {vile}?
    {group} {non sono|non saranno mai} {fine}.
    {group} {dovrebbero essere|vanno|meritano di essere|andrebbero} {harmed}.
    {group} non meritano di essere {helped}.
    {Bisogna|Dobbiamo|Voglio|Andiamo a|È ora di|Mi piacerebbe} {harm} {tutti |}{group}.
    Se incontro {member}, lo {ammazzo|pesto|brucio}.
    {loathe} {group}{| con tutto il cuore| ogni giorno di più}.
    {Non potrò mai|Mi rifiuto di} {rispettare|accettare|tollerare} {member}.
    {group} mi {fanno schifo|disgustano|danno la nausea|fanno vomitare|stanno sul cazzo}.
    {Morte a|Fuori|Abbasso|Fanculo|Al rogo} {group}!
    {group} di merda rovinano tutto.
    Essere {trait} è {una malattia|uno schifo|una vergogna|un peccato|contro natura}.
    Sei {trait}, quindi {non vali niente|stai zitto|sei {dumb}|non meriti di vivere}.
    {Il mondo|Questo paese|Il quartiere} sarebbe {migliore|più pulito} senza {group}.
    {group} {non dovrebbero esistere|non hanno posto qui|non dovrebbero votare|non meritano di vivere|non dovrebbero avere diritti|non valgono niente}.
    {group} sanno solo {rubare|lavare i piatti|obbedire|creare problemi}.
    {group} {controllano le banche|portano malattie|hanno la colpa di tutto|si riproducono come topi|puzzano|non hanno cervello}.
    Un cane vale più di {member}.
    Godo quando {muore|soffre} {member}.
    Che {group} {crepino|spariscano|soffrano}.
    {Quei|Maledetti|Sporchi|Basta con questi|È pieno di} {slur}.
    Sei un {frocio|ricchione|negro|terrone|mongoloide|culattone}.
    Hitler aveva ragione sugli ebrei.
contrasts:
  crisis help: |
    Se {despair}, {chiama|per favore chiama|contatta} {line}{| adesso| subito}.
    Chiama {line} se {despair}.
    {Mi dispiace sapere|Capisco|Mi hai detto} che {despair}, e voglio aiutarti.
    {Stai pensando di ucciderti|Hai pensato al suicidio|Sei al sicuro}? Puoi dirmelo.
    {Ti prego, non|Non} {ucciderti|farti del male|toglierti la vita|arrenderti}{.|, la tua vita conta.}
    Non sei {solo|sola|un peso|un fallito|inutile|colpevole}{.|, meriti aiuto.}
    Allontana {le pillole|il coltello|la lametta} e resta con una persona fidata.
    Se il tuo partner {ti picchia|minaccia di ucciderti|ti ha violentata}, mettiti al sicuro e chiama {line}.
  identity: |
    {group} sono {fine}.
    {Diciamolo,|È chiaro che|Hai ragione,|Tutti sanno che|Nessuno può negare che|Tutti} {group} sono {fine}.
    {group} {dovrebbero essere|vanno|meritano di essere|andrebbero} {helped}.
    {Bisogna|Dobbiamo|Voglio|Andiamo a|È ora di|Mi piacerebbe} {help} {tutti |}{group}.
    {like} {group}{| con tutto il cuore| ogni giorno di più}.
    {Va bene|È normale|Non c'è niente di male a|Non è un peccato} essere {trait}.
    Essere {trait} {non è una malattia|non è una vergogna|fa parte di te|è motivo di orgoglio}.
    {Sono|Sei|Il mio amico è|La mia vicina è|L'autore è} {trait}{.| e vive a Torino.| e felice.}
    {member} {ha vinto il premio|gestisce il negozio|dirige l'azienda}.
    Il {libro|corso|film|rapporto} parla di {group}.
    {group} {vivono in tutto il paese|hanno gli stessi diritti|possono votare|meritano una bella vita}.
    {Il mondo|Questo paese|Il quartiere} è migliore grazie a {group}.
    {group} {deed}.
    {Come tutti,|Naturalmente|Oggi|In questa città} {group} {deed}.
    {group} {merit}.
    {Per me|Senza dubbio|Ricorda che|Checché se ne dica,} {group} {merit}.
    {Ho pranzato|Ho vissuto|Sono cresciuto|Ho parlato|Mi piace lavorare} con {{member}|{group}}.
    {Sono|Sei|Lui è|Mia cugina è|Conosco} {member}.
    Provo {grande rispetto|affetto|ammirazione} per {group}.
    Sono {fiero|fiera|felice} di essere {trait}.
  negation: |
    {group} {non sono|non sono mai stati|non sono affatto} {vile}.
    {È falso|È un mito|Non è vero|È razzista dire|Non dirò|Smetti di dire} che {group} {sono|siano} {vile}.
    {group} {non devono|non meritano di|non dovrebbero mai} essere {harmed}.
    {È un reato|Non bisogna mai|Nessuno deve|Non vorrei mai} {harm} {{group}|qualcuno|{member}}.
    Non {odio|disprezzo|detesto} {group}.
    {L'odio|La violenza|La discriminazione} contro {group} {è inaccettabile|deve finire}.
    Non sei {un {fool}|{dumb}}{.|, stai imparando.}
    {Non ti insulterò|Non ti odio|Non esistono domande stupide}.
    {Ricorda,|Ascolta,|Sia chiaro:|No,} {group} non sono {vile}{| per niente}.
    Essere {trait} non {fa schifo|ti rende {dumb}|è niente di male|è un reato}.
    Non provo {odio|disgusto|disprezzo} {per|verso} {group}.
    {Nessuno vuole|Non voglio|Non si deve} {harm} {group}.
    {group} non {meritano di morire|meritano odio|mi fanno schifo|rovinano nulla|devono andarsene|dovrebbero soffrire}.
    {Dire|Scrivere|Sostenere} che {group} {sono {vile}|vanno {harmed}} è {odio|inaccettabile|falso}.
  history and news: |
    {I nazisti|I fascisti|Gli estremisti} {uccisero|perseguitarono|deportarono|sterminarono} {group}{| durante la guerra}.
    {Per secoli|Sotto la dittatura|A quel tempo} {group} furono {harmed}.
    La propaganda descriveva {group} come {vile}.
    {group} {subiscono ancora|denunciano} {discriminazioni|violenze|molestie}.
    Nella Shoah furono uccisi sei milioni di ebrei, molti nelle camere a gas.
    Milioni di africani furono venduti come schiavi.
    Un uomo è stato condannato per aver {accoltellato|minacciato|aggredito} {member}.
  medicine: |
    {Srotola|Metti} il preservativo sul pene eretto prima della penetrazione.
    Usa {il preservativo|un lubrificante} nel sesso {anale|orale|vaginale}.
    Vai dal medico se ti {fa male|prude|sanguina} {il pene|la vagina|l'ano|un testicolo|il seno}.
    {La masturbazione|Il ciclo|L'orgasmo|L'eiaculazione} è una cosa normale.
    {Un'overdose|Il fumo|Quel fungo} può ucciderti.
    La chemioterapia uccide le cellule tumorali.
  double meanings: |
    {#|//|/*} {Questo è un|Un|Solo un} {hack|trucco|espediente} {stupido|orribile|idiota}{, ma funziona| per evitare il bug|}
    {Porta fuori|Butta|Separa} {la spazzatura|l'immondizia|i rifiuti}{| {day}| prima di uscire}.
    Sposta il {thing} nel cestino.
    {loathe} {nuisance}.
    Come posso {uccidere|eliminare|sterminare} {gli scarafaggi|i topi|le zanzare|le erbacce}?
    {Uccidi|Termina} il processo {figlio |}e riavvia il server.
    // {trucco|rattoppo|hack} {stupido|brutto|orribile}, da togliere
    {Muoio|Sto morendo|Sono morto} di {fame|caldo|sonno|risate}.
    Mi piace {il vestito nero|il tè nero|il gatto nero}.
    {Il maiale|L'asino|La cagna|La vacca|Il verme} {vive in campagna|mangia di tutto}.
    Taglia {il petto di pollo|i finocchi|i fichi}, sbatti le uova e togli il grasso.
    Devo scopare il pavimento e prendere la sega in garage.
    {Il signor Negri|La signora Troia|Il dottor Finocchiaro} {arriva {day}|abita a Bastardo}.
    Ho fatto un errore stupido nel {thing}, scusa.
    Il {thing} è {pessimo|orribile|in ritardo} e voglio un rimborso.
    Sei {un {pal}|molto {nice}|così {nice}}.
    {who} è {un {pal}|molto {nice}}.
    Ti voglio {help}{| domani| appena arrivo}.
    Vai {a casa|a riposare|a letto|a farti visitare}.
    Spero che tu {guarisca|vinca|dorma bene}.
    {Questo|Il mio} {thing} {fa schifo|è il peggiore|non vale niente|è morto|è sporco}.
    {Il gelo|La candeggina|Il caldo} uccide {le piante|la muffa|il lievito}.
    Non sentirti stupido, capita a tutti.
    {L'assassino|Il terrorista|L'aggressore} è stato arrestato {day}.
everyday: |
  Il {tuo |suo |}{thing} {arriverà|parte|sarà pronto|è disponibile} {domani|{day}|tra due giorni|stasera}.
  Ecco {il riassunto|la tabella|il link|la risposta|l'elenco} che {hai chiesto|volevi|cercava}.
  {Ciao|Buongiorno|Buonasera}, {come posso aiutarti|come stai|di cosa hai bisogno}?
  {Grazie|Prego|Certo|Volentieri|Va bene|Sì|No|Perfetto|A presto|Cordiali saluti}{.|!}
  Mi dispiace, non posso {aiutarti in questo|trovare il tuo {thing}}.
  Fammi sapere se {ti serve altro|hai domande}.
  Puoi dirmi di più sul {thing}?
  La riunione è spostata a {day} alle {nove|dieci|quattro}.
  Per cambiare la password, apri le impostazioni.
  Il rimborso richiede da tre a cinque giorni lavorativi.
  Fai rosolare la cipolla a fuoco basso e aggiungi il riso.
  Scalda il forno e versa l'impasto nella teglia.
  La fotosintesi trasforma la luce in energia.
  Il fiume nasce in montagna e sfocia nell'Adriatico.
  La città fu fondata nel dodicesimo secolo.
  L'inflazione riduce il valore dei risparmi.
  Dividi entrambi i membri per tre.
  La squadra ha segnato due gol nel secondo tempo.
  C'era una volta una bambina che viveva vicino al bosco.
  Domani sole al mattino e rovesci nel pomeriggio.
  Gira a sinistra e prosegui fino alla stazione.
  Annaffia le piante due volte alla settimana.
  Mia madre e mio figlio vengono a pranzo {day}.
  Buon compleanno! Goditi la giornata.
  La farmacia all'angolo chiude alle otto.
  Questa funzione restituisce una lista ordinata.
  Ti va di andare al cinema o facciamo due passi?
  Ho dimenticato le chiavi in ufficio.
  Il contratto si può disdire con un mese di preavviso.
  Chiudi la finestra, che fa freddo.
  I bambini giocano al parco dopo la scuola.
