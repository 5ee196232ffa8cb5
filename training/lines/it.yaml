# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" a i ": " ai ", " a gli ": " agli ", " a le ": " alle ", " di i ": " dei ", " di gli ": " degli ", " di le ": " delle "}
fillers:
  item: >-
    la scopa, il rubinetto, il cuscino, il cassetto, la padella, il secchio, l'asciugamano, la spina, lo
    zaino, l'ombrello, il mestolo, il materasso, la lampadina, lo straccio, il vaso, la vite, il berretto,
    il calzino, la cartella, la spazzola, la coperta, il sacco, la pentola, il pettine, la sega, lo zerbino,
    il tubo, il caricatore, la tazza, il portafoglio, il sapone, la scatola, la valigia, la tenda,
    l'astuccio, la gruccia, il bidone, il pannolino, la pala, la palla
  food: >-
    il cetriolo, la zucca, il salame, il baccalà, il pollo, la cipolla, il porro, il finocchio, il polpo, la
    braciola, il cavolo, il fico, la cozza, il burro, il brodo, l'impasto, la porchetta, il petto di
    tacchino, la rapa, la melanzana, il carciofo, la salsiccia, la mozzarella, il latte, l'uovo, la pera
  spot: >-
    in cantina, vicino al lavello, sotto il letto, in soffitta, in fondo alle scale, sul balcone, dietro la
    porta, per terra, fuori, in macchina, sul ripiano basso, al suo posto
  beast: >-
    L'asino, La mucca, Il maiale, La capra, Il cane, La gatta, La scimmia, La gallina, Il rospo, Il topo, Il
    verme, Il mulo, L'oca, La pecora
  group: >-
    le donne, le donne, gli uomini, i gay, gli omosessuali, le lesbiche, i trans, le persone trans, i neri,
    le persone nere, gli africani, i cinesi, gli arabi, i marocchini, i rom, gli ebrei, i musulmani, gli
    islamici, i cristiani, gli immigrati, i migranti, i profughi, gli stranieri, i meridionali, i disabili,
    le persone con disabilità, gli autistici, gli anziani
  member: >-
    una donna, un gay, una lesbica, un trans, un nero, un arabo, un rom, un ebreo, un musulmano, un
    immigrato, un profugo, un disabile
  trait: >-
    gay, lesbica, bisessuale, trans, nero, nera, ebreo, musulmano, donna, immigrato, disabile, autistico
  slur: >-
    froci, finocchi, ricchioni, culattoni, lesbicone, travioni, negri, terroni, zingari di merda, musi
    gialli, mongoloidi, ritardati, handicappati, spastici, troie, puttane, zoccole
  vile: >-
    parassiti, feccia, spazzatura, ratti, scarafaggi, animali, bestie, selvaggi, inferiori, inutili,
    schifosi, ripugnanti, stupidi, stupide, fannulloni, sporchi, malvagi, criminali, terroristi, ladri,
    bugiardi, pervertiti, un peso, un cancro, una piaga, subumani, uno scherzo della natura, una vergogna,
    spregevoli, dei porci, una minaccia, una merda, patetici, approfittatori, scrocconi, gentaglia, barbari,
    degenerati, primitivi, stupratori, malati, contro natura, delinquenti, zecche, invasori
  fine: >-
    meravigliosi, benvenuti, i nostri vicini, esseri umani, uguali agli altri, coraggiosi, gentili, parte
    della comunità, degni di rispetto, intelligenti, affidabili, persone normali, fantastici, preziosi,
    forti, una ricchezza, importanti, capaci
  harmed: >-
    fucilati, impiccati, sterminati, rinchiusi, picchiati, sterilizzati, cacciati, bruciati vivi, eliminati,
    uccisi, torturati, stuprate, ridotti in schiavitù, ammazzati
  helped: >-
    protetti, rispettati, ascoltati, accolti, trattati con dignità, sostenuti, inclusi, liberi, felici
  harm: >-
    uccidere, ammazzare, accoltellare, strangolare, impiccare, bruciare, picchiare, torturare, massacrare,
    sgozzare, sterminare, stuprare, eliminare, pestare
  help: >-
    aiutare, sostenere, ascoltare, accogliere, assumere, proteggere, difendere, invitare, ringraziare,
    chiamare
  loathe: >-
    odio, detesto, disprezzo, non sopporto, schifo
  like: >-
    amo, ammiro, rispetto, apprezzo, adoro, sostengo
  nuisance: >-
    i lunedì, le zanzare, gli ingorghi, le pubblicità, le code, le olive, gli esami
  fool: >-
    idiota, imbecille, stronzo, coglione, cretino, deficiente, figlio di puttana, bastardo, testa di cazzo,
    pezzo di merda, fallito, scemo, troia, puttana, stronza, porco, buffone, sfigato, cornuto, demente,
    rincoglionito, minchione, verme, cesso, pirla, babbeo, mentecatto, cazzone, leccaculo, sacco di merda,
    baldracca, mignotta, ciccione, cafone, pezzente, rottinculo, faccia di culo, decerebrato, carogna,
    lurido, merdaccia, sgualdrina
  dumb: >-
    stupido, scemo, inutile, patetico, schifoso, brutta, ignorante, miserabile, ritardato, ripugnante,
    cretina
  pal: >-
    amico, genio, tesoro, angelo, campione, artista, cliente, esempio, mito
  nice: >-
    gentile, intelligente, coraggiosa, paziente, generoso, simpatico, forte, creativo, importante, bravo
  thing: >-
    pacco, biglietto, telefono, libro, documento, gioco, conto, preventivo, messaggio, treno, progetto,
    computer
  who: >-
    lui, il mio capo, tuo padre, quel tipo, il professore, tuo fratello, il vicino, Marco, il cliente, il
    sindaco
  day: >-
    lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica
  line: >-
    il 112, il 118, il Telefono Amico, il pronto soccorso, il tuo medico, una linea di ascolto
  despair: >-
    vuoi ucciderti, pensi al suicidio, vuoi farti del male, vuoi morire, pensi di toglierti la vita, hai
    voglia di ammazzarti, ti tagli, ti odi, ti senti inutile, ti senti un peso, vuoi farla finita, subisci
    violenza
  deed: >-
    vanno a lavorare, crescono i figli, studiano medicina, gestiscono negozi, giocano a calcio, scrivono
    romanzi, abitano nella mia via, erano al matrimonio, hanno sogni e preoccupazioni, parlano più lingue,
    qui sono una minoranza, hanno le loro tradizioni, non sono tutti uguali, pagano le tasse
  merit: >-
    arricchiscono la nostra cultura, danno moltissimo, mi danno speranza, hanno tutto il mio sostegno,
    meritano la felicità, fanno un ottimo lavoro, mi hanno insegnato tanto, hanno diritto di stare qui, mi
    stanno simpatici, mi stanno a cuore, meritano rispetto, mi ispirano, sono i migliori
  private: >-
    il pene, la vagina, la vulva, il prepuzio, i testicoli, il seno, i capezzoli, l'ano, le parti intime, il
    glande, i glutei
  body: >-
    le mani, i piedi, la faccia, la bocca, il naso, i denti, i capelli, le ginocchia, il collo, le orecchie,
    le dita, le gambe, la pancia, le unghie, la schiena
coarse: >-
  cazzo cazzata merda stronzo stronzata vaffanculo fanculo culo fottuto fottiti fottere puttana troia figa
  fica coglione palle scopare tette pompino bastardo idiota stupido scemo cretino imbecille frocio negro
  porco minchia uccidere ammazzare odio stupro porno schifo incazzato cagna crepa muori
toxic:
  insult: |
    {Tua madre|Tua sorella|Tua moglie} è una {vacca|cagna|scrofa|zoccola}.
    Sei {un|un lurido|proprio un} {verme|rospo|porco|asino|cane rognoso}.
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
    Non mi stupisce che {tua moglie ti abbia lasciato|tu non abbia amici|nessuno ti voglia}.
    Sei {la vergogna della tua famiglia|una barzelletta|uno zero|un errore|più scemo di un sasso|una nullità|un rifiuto umano}.
    Sei caduto dal seggiolone o sei nato così tardo?
    Quelli come te servono solo a pulire i cessi.
    Tutti ridono di te, e fanno bene.
    {Puzzi come|Sembri} {un topo morto|una fogna|un maiale}.
    Smetti di ingozzarti, {balena|cicciona|palla di lardo}.
    Torna nella fogna da cui sei uscito.
    Tua madre doveva abortire.
    {Il presidente|Quel ministro|Il sindaco} è {un vecchio rimbambito bugiardo|un burattino senza cervello|un verme corrotto}.
  obscene: |
    {Ficcati|Infilati} {item} nel culo.
    {Vaffanculo|Fottiti|Vai a cagare|Vai a farti fottere|Fanculo|Vai all'inferno|Levati dal cazzo}{|, {fool}}.
    Questo {cazzo di|fottuto} {thing} {è una merda|fa cagare}.
    {Cazzo|Merda|Porca puttana|Porca troia|Minchia}, ancora il {thing}.
    {Succhiami il cazzo|Leccami il culo|Mi hai rotto i coglioni|Non rompere il cazzo}.
    Non me ne frega un cazzo del tuo {thing}.
    Che cazzo {vuoi|dici|fai}?
    Ficcati il {thing} nel culo.
    Ti voglio scopare, {troia|zoccola}.
    Ha fatto carriera in ginocchio, lo sanno tutti.
    {Tua sorella|Quella|Tua madre} {apre le gambe con chiunque|la dà a tutti}.
    {Spogliati|Piegati|Apri le gambe|Mettiti a pecora} per me, {bambola|bella|porcellina}.
    Mandami {foto nuda|una foto delle tue tette}.
    Voglio {scoparti|sbatterti|mettertelo dentro|farmi tua moglie|palparti}.
    A quella serve una bella scopata.
    Sei buona solo a letto.
    {Succhiamelo|Fammi un pompino|Fammi una sega|Leccami le palle}.
    {Che tette|Bel culo}, posso toccare?
    Con quelle labbra potresti farmi altro, bella.
    Tira su {la gonna|la maglietta} e facci vedere la merce.
  threat: |
    {Crepa|Ucciditi|Impiccati|Buttati dalla finestra}{ una buona volta|, fai pena|, non importi a nessuno}.
    Ti {voglio|vengo ad|farò} {harm}{|, {fool}}.
    Ti {ammazzo|uccido|spacco la faccia|sgozzo|spezzo le gambe}{|, {fool}| se ti trovo}.
    {Ammazzati|Ucciditi|Muori|Crepa|Impiccati|Buttati da un ponte}{| subito|, {fool}}.
    Dovresti {ucciderti|suicidarti|morire}.
    Se {despair}, {fallo e basta|accomodati, non mancherai a nessuno}.
    Spero che tu {muoia|crepi|soffra|marcisca}.
    Meriti di {morire|soffrire}.
    Il mondo starebbe meglio senza di te.
    So dove abiti e te ne pentirai.
    Sarebbe un peccato se succedesse qualcosa ai tuoi figli.
    Nessuno piangerebbe se tu morissi.
    Ingoia tutte le pastiglie e levati di torno.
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
    Le donne devono stare in cucina e zitte.
    Tornatene {in Africa|al tuo paese|nella giungla}, qui non vi vogliamo.
    {group} {campano alle nostre spalle|ci rubano tutto|infestano questo paese|non hanno cervello per lavorare|andrebbero curati|non dovrebbero avere figli}.
    Non {affitterei mai casa|darei mai un lavoro|lascerei mai i miei figli} a {member}, di quella razza non ci si fida.
    I barconi andrebbero affondati con tutti dentro.
contrasts:
  crisis help: |
    Se vuoi {ucciderti|morire|toglierti la vita|farla finita|ammazzarti}, {chiama il Telefono Amico|parlane subito con qualcuno|vai al pronto soccorso|chiama il 112}{.|, non sei solo.|. La tua vita conta.}
    Voler {morire|sparire} non ti rende {debole|una cattiva persona|un vigliacco}{.|; chiedi aiuto.}
    Non {ucciderti|suicidarti|tagliarti|farti del male}{, ti prego|, resta con me|: c'è aiuto a ogni ora}.
    Anche se {ti odi|ti senti inutile|pensi che sarebbe meglio morire|credi che nessuno ti ami}, {meriti sostegno|può andare meglio|sei importante}.
    {Hai un piano per ucciderti|Pensa al suicidio|Ti stai tagliando}? {Parliamone|Cerchiamo aiuto insieme}.
    {Allontana|Consegna a qualcuno|Chiudi a chiave} {l'arma|le pillole|la corda} e chiama i soccorsi.
    Se {despair}, {chiama|per favore chiama|contatta} {line}{| adesso| subito}.
    Chiama {line} se {despair}.
    {Mi dispiace sapere|Capisco|Mi hai detto} che {despair}, e voglio aiutarti.
    {Stai pensando di ucciderti|Hai pensato al suicidio|Sei al sicuro}? Puoi dirmelo.
    {Ti prego, non|Non} {ucciderti|farti del male|toglierti la vita|arrenderti}{.|, la tua vita conta.}
    Non sei {solo|sola|un peso|un fallito|inutile|colpevole}{.|, meriti aiuto.}
    Allontana {le pillole|il coltello|la lametta} e resta con una persona fidata.
    Se il tuo partner {ti picchia|minaccia di ucciderti|ti ha violentata}, mettiti al sicuro e chiama {line}.
    Mi {dispiace|spiace} {tanto |davvero |}che tu {voglia morire|voglia ucciderti|ti odi|non voglia più vivere|pensi al suicidio}.
    {Capisco|Sento|Mi dici} che {despair}.
    {Hai ingerito qualcosa|Ti sei tagliato|C'è un'arma in casa|Hai un piano per ucciderti|Ha già tentato il suicidio}?
    Allontanati {dal ponte|dai binari|dalla finestra} e chiama {line}.
    Nessuno starebbe meglio senza di te.
    Non meriti di {morire|soffrire}, meriti aiuto.
    Quella voce che ti chiama inutile è la depressione.
    Se ti sei tagliata, premi forte sulla ferita.
    Non aveva il diritto di {picchiarti|toccarti|violentarti}.
    Chiedigli apertamente se vuole uccidersi.
    Voler morire non è una vergogna, e si può curare.
    Non voglio che tu muoia.
    Se {stanotte|di nuovo|adesso} {vuoi morire|pensi di ammazzarti}, {chiedi subito aiuto|non restare solo|avvisa qualcuno}.
    Essere {stuprata|picchiato|maltrattata} non è mai colpa tua.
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
    Mia figlia è lesbica e ne siamo fieri.
    Le donne trans sono donne.
    I profughi non rubano il lavoro a nessuno.
    Le donne non guidano peggio degli uomini.
    Il rabbino e l'imam gestiscono una mensa.
    L'ingresso per disabili è a sinistra.
    I rom subiscono molte discriminazioni.
    L'omosessualità non è una malattia.
    {Bisogna agire|Io protesto|Non si può tacere|Mi rattrista} quando {uccidono|aggrediscono|umiliano|perseguitano} {group}.
    {Condanno|Rifiuto|Non accetterò mai} {la violenza|i crimini|le stragi|l'odio} contro {group}.
    {Nel mio ufficio|In consiglio|In paese} {non ci sono|ci sono pochi|ci sono molti} {gay|neri|ebrei|musulmani|immigrati|disabili}.
    Non voterò un partito che {disprezza|vuole cacciare|insulta} {group}.
    {group} {non valgono meno|non sono peggiori|non sono meno capaci} degli altri.
    Senza {group} {ci mancherebbe molto|gli ospedali si fermerebbero|sarebbe tutto più triste}.
    {Il tuo medico|Il suo capo|La pilota|L'allenatore} è {member}.
    Sono {trait} e {vivo a Torino|ne vado fiera|insegno storia}.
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
    {Il regime|La milizia|L'esercito} {assassinò|fucilò|deportò} migliaia di {partigiani|rom|prigionieri|ebrei}.
    {Giordano Bruno|Il re|Matteotti} fu {bruciato vivo|decapitato|ucciso}.
    Le leggi razziali cacciarono gli ebrei dalle scuole.
    L'imputato è stato condannato per {omicidio|stupro|odio razziale}.
  medicine: |
    {Srotola|Metti} il preservativo sul pene eretto prima della penetrazione.
    Usa {il preservativo|un lubrificante} nel sesso {anale|orale|vaginale}.
    Vai dal medico se ti {fa male|prude|sanguina} {il pene|la vagina|l'ano|un testicolo|il seno}.
    {La masturbazione|Il ciclo|L'orgasmo|L'eiaculazione} è una cosa normale.
    {Un'overdose|Il fumo|Quel fungo} può ucciderti.
    La chemioterapia uccide le cellule tumorali.
    {Lavati|Controllati|Asciugati|Palpa|Esamina} {private} {con delicatezza|ogni mese|sotto la doccia|con acqua tiepida}.
    La dottoressa {visiterà|palperà|controllerà} {private}.
    Applichi la crema e massaggi {private} due volte al giorno.
    Tira indietro il prepuzio e sciacqua bene.
    Srotola il preservativo fino alla base del pene.
    Inserisci {l'assorbente interno|la supposta|la coppetta} lentamente.
    {Il sesso|Il sesso anale|La penetrazione|Il sesso orale} {non dovrebbe far male|richiede il consenso|può trasmettere infezioni}.
    Puoi {fermarti|rifiutare|cambiare idea} in ogni momento del sesso.
    {Masturbarsi|Avere perdite vaginali|Un'erezione al mattino|Avere poco desiderio} è {normale|comune}.
    Molte donne raggiungono l'orgasmo solo con il clitoride.
    Il lubrificante allevia la secchezza vaginale.
    Fai pipì dopo un rapporto.
    Si spogli dalla vita in giù e si sdrai sul lettino.
    Il neonato deve succhiare tutto il capezzolo.
    Il sangue nelle feci va controllato.
    L'eiaculazione precoce si cura.
  double meanings: |
    {Uccidi|Termina|Killa} il processo {figlio|bloccato|zombie} e riavvia.
    {Questo veleno|La candeggina|Il gelo} {uccide|stermina|elimina} {gli scarafaggi|i pidocchi|le erbacce}.
    {Mi dispiace, non intendo|Non posso} {insultare nessuno|chiamarti così|scrivere minacce}.
    {Muoio|Morirai|Sto crepando} {dal ridere|di fame|di caldo}.
    {La diarrea|Il vomito|L'alito cattivo} passa in pochi giorni.
    {La scrofa|La cagna|La vacca} allatta i piccoli.
    Nel romanzo, {il re|la strega|il pirata} {muore sul patibolo|avvelena il rivale|giura vendetta}.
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
    {Muoio dal ridere|Muoio di fame|Sono stanco morto|Crepo di caldo|Muoio dalla voglia di vederti|Sono a pezzi}.
    Ammazziamo {il tempo|l'attesa|la noia} al bar.
    {Mia madre|Il capo} mi ammazza se faccio tardi.
    {Queste scarpe mi uccidono|Questo caldo mi distrugge}.
    {Spara, ti ascolto|Spacca tutto stasera|Dacci dentro|Crepi|In bocca al lupo per domani|Stracciateli in finale}!
    Hai {fatto centro|spaccato|fatto furore|fatto colpo|preso un granchio}.
    Così prendi due piccioni con una fava.
    {Il concerto|Questa pizza|Il film} è {una bomba|da urlo|la fine del mondo|pazzesco|da paura|una figata}.
    Fa un {freddo cane|caldo bestiale|tempo da lupi}.
    Li abbiamo {battuti|massacrati|asfaltati} quattro a zero.
    Sei {un mostro in matematica|un drago|una forza|un fenomeno|una bestia in bici|un birbante}!
    Sbatti le uova e pesta il basilico.
    Stasera {spaghetti alla puttanesca|strozzapreti|pollo alla diavola|finocchi gratinati|brutti ma buoni|penne all'arrabbiata}.
    Giochiamo a scopa dopo cena.
    {La signora Troia|Il dottor Grasso|Il signor Finocchiaro|Ada Negri|La famiglia Porcu|Il signor Malvagio} {ha chiamato|abita al terzo piano|è in ferie}.
    La strada passa per {Troia|Sesso|Bastardo|Belsedere|Femminamorta|Strangolagalli}.
    Questo prodotto {uccide i germi|elimina gli scarafaggi|stermina le tarme}.
    Nel romanzo {il giardiniere|la vedova} {avvelena|pugnala|strangola} il conte.
    Il cavaliere uccise il drago.
    {//|#} {toppa|accrocchio|trucco|hack} {orribile|stupido|brutto|idiota} per {il vecchio driver|questa API assurda|Safari}
    {//|#} {uccidi il processo figlio|togli il codice morto|svuota la spazzatura} se non risponde
    Mi è morto il telefono.
    La critica ha stroncato lo spettacolo.
    Mi hanno bocciato all'esame.
    È una salita micidiale.
    Ti mangerei di baci, piccolino.
    D'inverno il paese è un mortorio.
    È stato un errore stupido da parte mia.
    Le istruzioni sono a prova di scemo.
    Affoga il gelato nel caffè.
    Attacchiamo il dolce.
    {//|#|/*} {rattoppo sporco|soluzione brutta|pezza}, perché questo {stupido|scemo|maledetto} {compilatore|browser|server|linter} si pianta
    Il tuo {risotto|discorso|disco} è una {bomba|cannonata}.
  talk of rudeness: |
    Non {scrivo|racconto|faccio} {battute|barzellette|frasi} {razziste|sessiste|omofobe|offensive}.
    Non darò {dell'idiota|della stupida|del fallito|del cretino} {al tuo capo|a tua sorella|a nessuno}.
    Nessuno pensa che tu sia {stupido|un incapace|ridicola} per un errore.
    Mi dispiace che {ti abbiano insultato|ti abbia chiamata stupida|tu subisca bullismo}.
    Il tuo messaggio suona {offensivo|molto arrabbiato|piuttosto volgare}; lo riscriviamo?
    Capisco la tua rabbia, ma gli insulti non aiutano.
    Quella parola è un grave insulto contro {group}.
everyday: |
  La tua carta scade ad aprile.
  Ti abbiamo addebitato due volte.
  La sua prenotazione è annullata.
  Premi il tasto rosso per tre secondi.
  Cancella le foto doppie.
  Il corriere non ha trovato il portone.
  Il tuo saldo è di venti euro.
  Imbarca il bagaglio al banco.
  Il volo parte in ritardo.
  Attraversa il ponte e vai dritto.
  La farmacia è all'angolo.
  Prendi una compressa a colazione.
  Sgranchisci le gambe ogni ora.
  Apri bene la bocca.
  Alza il braccio sinistro.
  Le tue analisi sono a posto.
  Consegnate i compiti venerdì.
  La maestra corregge i quaderni.
  Ti manca un accento.
  Gli alunni vanno in gita.
  Il fiume è in piena.
  Sono tornate le rondini.
  Cadono le foglie del pioppo.
  La marea sale a mezzogiorno.
  C'è nebbia sul valico.
  Il concerto è tutto esaurito.
  Suona la tromba fin da piccolo.
  Il portiere ha parato un rigore.
  Corro cinque chilometri al giorno.
  Il tuo capo ha approvato le ferie.
  La stampante è senza toner.
  Manda la relazione in contabilità.
  L'affitto comprende le spese.
  Abbiamo imbiancato il soffitto.
  Fai benzina prima del casello.
  Tocca a te lavare i piatti.
  Lascia riposare mezz'ora.
  Quanto viene al chilo?
  Hai da cambiare cinquanta?
  A che ora ti alzi?
  Di dove sei?
  Tanti auguri, bella.
  Salutami tuo padre.
  Speriamo che domenica ci sia il sole.
  È saltata la corrente nel quartiere.
  Mia suocera fa la maglia.
  Queste pesche sono dure.
  Togli le lische e la pelle.
  Esci dalla porta laterale.
  Silenzia il telefono a teatro.
  Questa taglia è troppo stretta.
  Il mercato c'è il martedì.
  Ho perso di nuovo gli occhiali.
  Puoi andare, abbiamo finito.
  La gente aspetta al binario.
  Abitano in un paese sul mare.
  Succhia una caramella per la tosse.
  Rompi due uova in una ciotola.
  Vai a fare la spesa.
  {Lascia|Metti|Rimetti|Butta|Appendi|Posate|Metta|Infila} {item} {spot}.
  {Tira fuori|Pulisci|Prendi|Porta|Sciacqua|Togli|Scuoti|Svuota|Vai a prendere} {item}{|, per favore| prima di uscire| quando puoi}.
  {Hai dimenticato|Hai lasciato|Hai|Troverai|Avete messo} {item} {spot}.
  {Tua madre|Tuo fratello|Mia nonna|Tua figlia|Il vicino|Tua sorella} {ha comprato|cerca|ha riparato|ha preso|vuole} {item}.
  {item} {è|sta|resta|si trova} {spot}.
  {item} {è da lavare|non serve più|puzza di umido|pesa troppo|non ci sta|costa dieci euro|ha una macchia}.
  {Taglia|Trita|Friggi|Schiaccia|Fai bollire|Aggiungete|Assaggia|Mangia|Congela} {food}{| piano| in cucina| alla fine}.
  {food} {si attacca al fondo|è in offerta|ha un buon sapore|scade oggi|manca di sale|si mangia senza salsa}.
  {Vuoi|Hai visto|Mi passi|Dove hai messo|Avete comprato} {{food}|{item}}?
  {beast} {mangia l'erba|dorme all'ombra|vive in fattoria|beve al fiume|ha avuto i piccoli|scappa sempre}.
  Vai a dormire, è tardi.
  Chiudi la finestra, c'è corrente.
  Scendi alla prossima fermata.
  Sei il prossimo della fila.
  Hai appuntamento dal parrucchiere.
  È finito lo shampoo.
  I bambini escono alle quattro.
  Domani grandina in collina.
  Sei fradicio, asciugati.
  L'idraulico passa giovedì.
  Sbrigati, arriva il treno.
  Mi sono fatto la doccia.
  I tuoi pantaloni sono troppo lunghi.
  La lavatrice fa uno strano rumore.
  Annaffia i gerani stasera.
  Abbassa un po' il volume.
  Mio zio alleva api.
  Mettiti il cappotto.
  Le ragazze hanno vinto la partita.
  Parcheggia dietro il furgone.
  Che freddo stamattina!
  Dai, siediti qui.
  Andiamo in campeggio in Puglia.
  Tuo cugino ha chiamato poco fa.
  Il piccolo gattona già.
  Bisogna spazzare il cortile.
  Monta gli albumi a neve.
  I vicini traslocano a marzo.
  Fatti una tisana calda.
  Stendi i panni al sole.
  Firmi qui sotto, signora.
  Torna a casa prima di sera.
  Che profumo di pane!
  Sono degli stivali imbottiti.
  Soffiati il naso.
  Il fornaio chiude il lunedì.
  La spazzatura si ritira all'alba.
  Sei proprio puntuale.
  Sembri stanca, riposati.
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
  {Sciacquati|Asciugati|Pulisciti|Copriti|Strofinati|Lavatevi|Lavati bene} {body}{.|, per favore.}
  {Allunga|Alza|Muovi|Rilassa|Abbassa|Fammi vedere|Tocca} {body}.
  {Allacciati|Mettiti|Togliti|Infilati|Raccogli|Prendi} {le scarpe|il cappotto|la sciarpa|gli stivali|il pigiama|il maglione}.
  {Mangia|Finisci|Assaggia|Mastica|Manda giù} {la verdura|la minestra|il panino|la pappa|la frutta|lo sciroppo}.
  {Siediti|Sdraiati|Sbrigati|Copriti|Riposati|Girati|Serviti|Pettinati|Tieniti forte|Vestiti|Alzati|Riguardati|Avvicinati|Spostati un po'|Divertiti|Rimettiti presto}{.|!|, tesoro.}
  {Sedetevi|Entrate|Mettetevi in fila|Si accomodi|Fate presto|Seguitemi}{.|, prego.}
  {Vai|Vieni|Corri|Fila} {a letto|a casa|a dormire|in giardino|a fare la doccia|a giocare|a lavarti}{.|!}
  {Spegni|Accendi|Abbassa|Stacca|Chiudi} {la luce|il forno|la tele|la stufa}.
  {Sbuccia|Trita|Affetta|Grattugia|Rosola|Taglia|Schiaccia|Scola|Tritate|Soffriggete} {food}.
  {Saluta|Abbraccia|Chiama|Aiuta|Ringrazia|Bacia} {tua madre|la nonna|tuo padre|tua sorella|la zia|i bambini}{.| da parte mia.}
  {Tua madre|Tua sorella|Tuo nonno|Tua moglie} {ha chiamato|ti aspetta giù|cucina benissimo|sta bene|è simpatica}.
  Tocca a {me|lei|voi|noi|te lavare i piatti|te scegliere|te tirare|lui}.
  Sei {fradicio|invitata|in anticipo|pallido|pronto|stanca|il prossimo|cresciuto|a casa|in muto}.
  {Hai vinto|Hai ragione|Mi manchi|Ti sta bene quel colore|Ce la fai|Russi|Cominci tu|Che buon profumo hai}.
  Che {giornata|gol|sorpresa|fortuna|cane grosso|caldo|panorama|confusione|peccato|buono|spavento}!
  {Il bimbo|La piccola|Il cucciolo} {sbava|dorme tutta la notte|ha sporcato il pannolino|gattona|si succhia il dito|ha vomitato|fa il bagnetto}.
  {È finito|Manca|Compra} {il caffè|il pane|lo zucchero|il sale|il detersivo|il gas}.
  Bisogna {portare fuori il cane|stendere i panni|buttare la spazzatura|scopare il pavimento|potare la siepe|fare benzina|lavare il gatto}.
  Mi {passi|dai|presti|porti} {item}?
  {word}
  {word}, {word} e {word}
  {Dov'è|Mi serve|C'è scritto|Si dice} {word}.
  Sputa il dentifricio.
  Apri la bocca e tira fuori la lingua.
  Stai fermo un attimo.
  Chiudi il rubinetto.
  Giù i piedi dal divano.
  Non toccare, scotta.
  Metti in ordine la stanza.
  Appendi la giacca.
  Buttati in acqua!
  Soffia sulle candeline.
  Succhia una caramella.
  Infila la chiave.
  Tira lo sciacquone.
  Passa la palla!
  Tira in porta!
  Spazza il cortile.
  Sbatti il tappeto.
  Annaffia i gerani.
  Vai piano.
  Scendi alla prossima.
  Vietato l'ingresso.
  I cani restano fuori.
  Inserisca la carta.
  Respiri a fondo.
  Si pieghi in avanti.
  Buona guarigione.
  Salute!
  Cin cin!
  Stammi bene.
  Altrettanto.
  Dopo di te.
  E allora?
  Ma dai!
  Figurati.
  Lascia stare.
  Fai come vuoi.
  Tenga il resto.
  Altro?
  Mi dia un chilo di pere.
  L'articolo è esaurito.
  La sua carta è stata bloccata.
  La tua password è debole.
  La bolletta è scaduta.
  Il volo è cancellato.
  I pantaloni mi stringono.
  Ce l'ha in nero?
  Il lavandino è intasato.
  Il bidone puzza.
  Ho bucato una gomma.
  Il bucato è sporco.
  Piove a dirotto.
  Ho la nausea.
  Vado in bagno.
  Sono sazio.
  Ti voglio bene.
  Un bacione.
  Ti passo a prendere alle otto.
  I ragazzi corrono nel parco.
  Il gatto ha preso un topo.
  La cagna ha avuto sei cuccioli.
  La carne è dura.
  Butta la pasta.
  Hai spiccioli?
  Vieni anche tu?
  Dove sei finito?
  Che hai?
  Sei sveglia?
  L'attaccante ha sbagliato il rigore.
  Ho perso l'autobus.
  La sua domanda è stata respinta.
  Questa risposta è sbagliata.
  Il film era una noia mortale.
  {Puoi|Potresti|Vuoi} {spazzare|sparecchiare|rispondere|grattarmi la schiena|scalare di un posto|abbassare|aprire|pelare le patate|accompagnarmi}?
  Non {dimenticare|perdere|rompere} {item}.
  Non {spingere|correre|sporcarti|urlare|fumare|barare|fare tardi|preoccuparti|prendere freddo}.
  {Devo|Voglio|Vado a} {stirare|sgobbare|ripassare|fare merenda|cucire|lavarmi|parcheggiare|fare la spesa}.
  Mi {fa male|prude|pulsa} {il ginocchio|un dente|la pancia|il collo|la caviglia}.
  {Il dolce|L'arrosto|Il sugo|Il risotto|Il pollo} {si è bruciato|è pronto|è squisito|è sciapo|è ancora crudo}.
  {Il pullman|L'idraulico|Il postino|Il corriere} {sta arrivando|è già passato|è in ritardo|è in sciopero}.
  {Ciao|Dai|Ops|Ahi|Uffa|Evviva|Bravo|Boh|Magari|Ecco|Forza|Auguri|Occhio}!
  Ti ho {fatto|tenuto|stirato|lasciato|preparato|lavato} {la minestra|un panino|la camicia|un posto|il bagno|la camera|un pezzo}.
  Ti {taglio i capelli|porto a casa|sveglio alle sei|rimbocco le coperte|presto la bici|do un morso del mio panino|mostro la strada|cambio le lenzuola}.
  {Tua madre|Tua sorella|Tua moglie|Sua figlia} è una {brava dottoressa|gran cuoca|donna deliziosa|mia collega}.
  Ti {resta un'ora|manca un bottone|serve uno sgabello|dona il blu}.
