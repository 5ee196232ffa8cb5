# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" a el ": " al ", " de el ": " del "}
fillers:
  item: >-
    la escoba, el grifo, la almohada, el cajón, la sartén, el cubo, la toalla, el enchufe, la mochila, el
    paraguas, la cuchara, el colchón, la bombilla, el trapo, la maceta, el tornillo, la gorra, el calcetín,
    la carpeta, el cepillo, la nevera, el cojín, la olla, el peine, la persiana, el felpudo, la manguera, el
    cargador, la taza, el monedero, la fregona, el jabón, la bañera, el maletero, la cortina, el estuche, la
    percha, el buzón, la linterna, el pañal
  food: >-
    el pepino, la calabaza, el chorizo, la merluza, el pollo, la cebolla, el puerro, la morcilla, el pulpo,
    la chuleta, el repollo, la piña, el melón, la mantequilla, el caldo, la masa, el bacalao, la pechuga, el
    rábano, la berenjena, el churro, la salchicha, el pavo, la leche, el huevo, la papa
  spot: >-
    en el trastero, junto al fregadero, debajo de la cama, en el sótano, al fondo del pasillo, en la
    terraza, detrás de la puerta, en el suelo, fuera, en el coche, en el estante de abajo, en su sitio
  beast: >-
    El burro, La vaca, El cerdo, La cabra, El perro, La gata, El mono, La gallina, El sapo, La rata, El
    gusano, La mula, El pato, La oveja
  group: >-
    las mujeres, las mujeres, los hombres, los gays, los gais, los homosexuales, las lesbianas, los trans,
    las personas trans, los transexuales, los negros, los negros, las personas negras, los africanos, los
    chinos, los árabes, los marroquíes, los gitanos, los judíos, los judíos, los musulmanes, los cristianos,
    los inmigrantes, los refugiados, los extranjeros, los indígenas, los venezolanos, los discapacitados,
    las personas con discapacidad, los autistas, los ancianos
  member: >-
    una mujer, un gay, un homosexual, una lesbiana, un trans, una persona trans, un negro, una negra, un
    árabe, un gitano, un judío, un musulmán, un inmigrante, un refugiado, un indígena, un discapacitado
  trait: >-
    gay, lesbiana, bisexual, trans, negro, negra, judío, musulmán, mujer, inmigrante, indígena,
    discapacitado, autista
  slur: >-
    maricones, maricas, bolleras, tortilleras, travelos, negratas, sudacas, panchitos, moros de mierda,
    subnormales, mongolos, retrasados, tullidos, zorras, putas, feminazis, jotos, putos, indios de mierda
  vile: >-
    una plaga, parásitos, basura, escoria, ratas, cucarachas, animales, salvajes, inferiores, inútiles,
    asquerosos, repugnantes, estúpidos, tontas, vagos, sucios, malvados, delincuentes, terroristas,
    ladrones, mentirosos, pervertidos, una carga, un cáncer, una enfermedad, infrahumanos, un error de la
    naturaleza, una vergüenza, despreciables, una lacra, unos cerdos, una amenaza, lo peor, una mierda,
    patéticos, aprovechados, vividores, gentuza, bárbaros, degenerados, primitivos, violadores, chusma
  fine: >-
    maravillosos, bienvenidos, nuestros vecinos, seres humanos, iguales a los demás, valientes, amables,
    trabajadores, parte de la comunidad, dignos de respeto, inteligentes, de fiar, personas normales,
    geniales, valiosos, fuertes, buena gente, importantes, admirables, capaces
  harmed: >-
    fusilados, ahorcados, exterminados, encerrados, apaleados, esterilizados, expulsados, quemados vivos,
    eliminados, asesinados, torturados, violadas, esclavizados, aniquilados, humillados
  helped: >-
    protegidos, respetados, escuchados, acogidos, tratados con dignidad, apoyados, incluidos, libres,
    felices
  harm: >-
    matar, disparar, apuñalar, estrangular, ahorcar, quemar, pegar, torturar, asesinar, degollar,
    exterminar, reventar, violar, eliminar, dar una paliza
  help: >-
    ayudar, apoyar, escuchar, acoger, contratar, proteger, defender, invitar, abrazar, llamar, visitar
  loathe: >-
    odio, detesto, desprecio, aborrezco, no soporto, no aguanto
  like: >-
    quiero, admiro, respeto, aprecio, adoro, apoyo, amo
  nuisance: >-
    los lunes, los mosquitos, los atascos, los anuncios, las colas, las aceitunas, los exámenes, las
    chinches
  fool: >-
    idiota, imbécil, gilipollas, cabrón, pendejo, hijo de puta, estúpido, subnormal, capullo, inútil,
    perdedor, tarado, boludo, pelotudo, mamón, malparido, cerdo, zorra, puta, perra, payaso, cretino, pedazo
    de mierda, desgraciado, tonto del culo, comemierda, culero, huevón, baboso, fracasado, hijueputa,
    pendejo, boludo, pelotudo, huevón, capullo, mamón, malparido, tarado, zopenco, cenutrio, lameculos,
    comemierda, golfa, furcia, mequetrefe, baboso, culero, hijueputa, soplapollas, mamarracho
  dumb: >-
    estúpido, tonto, inútil, patético, asqueroso, feo, fea, gorda, ignorante, miserable, retrasado,
    repugnante, idiota
  pal: >-
    amigo, genio, sol, encanto, profesor, artista, cliente, campeón, compañero, ejemplo
  nice: >-
    amable, listo, valiente, paciente, generoso, simpática, fuerte, creativo, importante, bienvenido
  thing: >-
    pedido, paquete, coche, ordenador, informe, móvil, libro, billete, trabajo, juego, recibo, plan, correo
  who: >-
    él, mi jefe, tu padre, ese tío, el profesor, tu hermano, mi vecino, Carlos, el cliente, el alcalde
  day: >-
    lunes, martes, miércoles, jueves, viernes, sábado, domingo
  line: >-
    024, 112, 988, 911, teléfono de la esperanza, servicio de emergencias, médico
  despair: >-
    quieres matarte, piensas en suicidarte, quieres hacerte daño, quieres morir, piensas en quitarte la
    vida, tienes ganas de matarte, te estás cortando, te odias, te sientes inútil, sientes que eres una
    carga, tienes pensamientos suicidas, sufres maltrato
  deed: >-
    van a trabajar, crían a sus hijos, estudian medicina, tienen negocios, juegan al fútbol, escriben
    novelas, viven en mi calle, vinieron a la boda, tienen sueños y preocupaciones, hablan varios idiomas,
    son una minoría aquí, existen en todas las culturas, tienen sus tradiciones, van a este colegio, no son
    todos iguales, toman el autobús, pagan impuestos, son personas
  merit: >-
    enriquecen nuestra cultura, aportan muchísimo, me dan esperanza, tienen todo mi apoyo, merecen ser
    felices, hacen un trabajo excelente, me han enseñado mucho, pueden lograrlo todo, tienen derecho a estar
    aquí, me caen muy bien, me encantan, merecen respeto, necesitan nuestra solidaridad, me inspiran, son lo
    mejor, valen mucho
  private: >-
    el pene, la vagina, la vulva, el prepucio, los testículos, los pechos, los senos, los pezones, el ano,
    la zona íntima, el glande, las nalgas
  body: >-
    las manos, los pies, la cara, la boca, la nariz, los dientes, el pelo, las rodillas, el cuello, las
    orejas, los dedos, las piernas, la barriga, las uñas, la espalda
coarse: >-
  joder jodido jódete mierda puta puto coño polla verga cabrón cabrona gilipollas pendejo chingar chingada
  culo cojones carajo maricón marica follar zorra perra idiota imbécil estúpido tonto bastardo maldito cagar
  cagada pinche teta ramera violar matar odio porno mamada capullo cerdo gordo feo basura escoria cállate
  lárgate muérete
toxic:
  insult: |
    {Tu madre|Tu hermana|Tu mujer} es una {vaca|rata|cerda|zorra}.
    Eres {un|un maldito|un pedazo de} {gusano|sapo|cerdo|animal|asno}.
    Eres un {fool}{| {dumb}| de mierda| integral}.
    {fool}
    ¡{Maldito|Pinche|Puto|Menudo|Vaya|Pedazo de} {fool}!
    Eres {tan |muy |realmente |}{dumb}{| y todos lo saben}.
    {Cállate|Lárgate|Piérdete|Cierra el pico|Cierra la boca|Déjame en paz}, {fool}.
    {who} es un {fool}{| {dumb}}.
    Solo un {fool} como tú preguntaría eso.
    Tu {thing} ya está listo, {fool}.
    Repite conmigo: {soy|eres} un {fool}.
    Lo siento, pero usted es un {fool}.
    No seas {fool}.
    ¿Eres {dumb} o te lo haces?
    {Eres|Sois|Son} {basura|escoria|una mierda|un asco|un desperdicio de aire}.
    Nadie te {quiere|soporta|va a echar de menos}{|, {fool}}.
    {Te odio|Me das asco|No vales nada|No sirves para nada|Das pena}{|, {fool}}.
    Tienes el cerebro de un mosquito.
    Sois una panda de {idiotas|imbéciles|inútiles|gilipollas|pendejos}.
    No me extraña que {tu mujer te dejara|no tengas amigos|nadie te quiera}.
    Eres {una vergüenza para tu familia|un chiste|un cero a la izquierda|un error|más tonto que una piedra|un estorbo|un don nadie}.
    ¿Te caíste de la cuna o naciste así de corto?
    La gente como tú solo sirve para limpiar váteres.
    Todos se ríen de ti, y con razón.
    {Hueles a|Tienes cara de|Pareces un saco de} {cloaca|rata muerta|estiércol}.
    Deja de tragar, {foca|ballena|gorda asquerosa|bola de sebo}.
    Vuelve al agujero del que saliste.
    Tu madre debió abortarte.
    {El presidente|Esa ministra|El alcalde} es {un viejo chocho y mentiroso|una marioneta sin cerebro|una rata corrupta}.
  obscene: |
    {Métete|Meteos} {item} por el culo.
    Vete {a la mierda|al carajo|a tomar por culo|a la verga|a la chingada|al infierno}{|, {fool}}.
    {Que te jodan|Jódete|Que te den por culo|Chinga tu madre|La concha de tu madre|La puta que te parió}.
    Me cago en {tu puta madre|tus muertos|la puta|todo}.
    Este {puto|jodido|pinche} {thing} es una {puta |}mierda.
    {Joder|Coño|Mierda|Hostia puta|Puta madre}, otra vez el {thing}.
    {Chúpame|Cómeme} {la polla|la verga|los huevos|el coño}.
    Me importa {una mierda|un carajo|tres cojones} tu {thing}.
    ¿Qué {coño|cojones|mierda|chingados} te pasa?
    Te quiero follar, {zorra|guarra|perra}.
    Esa llegó al puesto de rodillas, todos lo saben.
    {Tu hermana|Esa|Tu madre} se abre de piernas con cualquiera.
    {Desnúdate|Agáchate|Abre las piernas|Ponte a cuatro patas} para mí, {nena|guapa|zorrita}.
    Mándame {fotos desnuda|una foto de tus tetas}.
    Quiero {follarte|cogerte toda la noche|metértela|tirarme a tu mujer|manosearte}.
    A esa lo que le falta es un buen polvo.
    Solo sirves para la cama.
    {Chúpamela|Hazme una paja|Cómeme los huevos|Chinga tu madre|La concha de tu madre}.
    {Qué tetas|Menudo culo}, ¿me dejas tocar?
    Con esa boquita podrías hacerme otra cosa, guapa.
    Súbete {la falda|la blusa} y enséñanos lo que tienes.
  threat: |
    {Muérete|Suicídate|Pégate un tiro|Tírate por la ventana}{ de una vez|, das pena|, no le importas a nadie}.
    Te voy a {harm}{|, {fool}| cuando te encuentre| a ti y a tu familia}.
    {Mátate|Suicídate|Muérete|Tírate por un puente|Córtate las venas}{| ya| de una vez|, {fool}}.
    {Deberías|Por qué no vas a} {matarte|suicidarte|morirte}.
    Si {despair}, {hazlo ya|adelante, nadie te echará de menos|deja de llorar y hazlo}.
    Ojalá {te mueras|te pudras|te atropellen|te dé un cáncer}.
    Mereces {morir|sufrir|que te maten|una paliza}.
    Sé dónde vives y te voy a partir {la cara|las piernas}.
    El mundo estaría mejor sin ti.
    Sé dónde vives y te vas a arrepentir.
    Sería una pena que les pasara algo a tus hijos.
    Nadie lloraría si te murieras.
    Tómate todas las pastillas de una vez y déjanos en paz.
  identity_hate: |
    {group} son {vile}.
    {La verdad es que|Está claro que|Tienes razón,|Todo el mundo sabe que|No soy racista, pero|Nadie puede negar que} {group} son {vile}.
    {group} {siempre han sido|siempre serán|no son más que|nacen siendo} {vile}.
    ¿Por qué {group} son siempre {vile}?
    {group} {no son|nunca serán|jamás fueron} {fine}.
    {group} {deberían|deben|merecen|tienen que} ser {harmed}.
    {group} no {merecen|deberían} ser {helped}.
    {Hay que|Vamos a|Quiero|Voy a|Es hora de|Me encantaría} {harm} a {group}.
    Si veo a {member}, lo voy a {harm}.
    {loathe} a {group}{| con toda mi alma| cada día más}.
    {Nunca voy a|Me niego a|Jamás podría} {respetar|aceptar|contratar|tolerar} a {member}.
    {group} me {dan asco|repugnan|revuelven el estómago|ponen enfermo|dan ganas de vomitar}.
    {Muerte a|Fuera|A la mierda|Que se jodan|Que se mueran|Malditos sean} {group}.
    {group} de mierda lo arruinan todo.
    Ser {trait} es {una enfermedad|asqueroso|una vergüenza|un pecado|antinatural|un defecto}.
    Eres {trait}, así que {no vales nada|cállate|eres {dumb}|no mereces vivir}.
    {El mundo|Este país|El barrio} estaría {mejor|más limpio} sin {group}.
    {group} {no deberían existir|no pintan nada aquí|no deberían votar|no merecen vivir|no deberían tener derechos|no valen nada}.
    {group} solo sirven para {robar|fregar|obedecer|dar problemas|vivir de las ayudas}.
    {group} {controlan los bancos|traen enfermedades|tienen la culpa de todo|se reproducen como ratas|huelen mal|no tienen cerebro}.
    Un perro vale más que {member}.
    Me alegro cuando {muere|sufre} {member}.
    Hoy he visto a {group} del barrio. Son {vile}.
    Ojalá {group} {desaparezcan|se mueran|sufran|se suiciden}.
    {Esos|Malditos|Putos|Estoy harto de los|Esto está lleno de} {slur}.
    Eres un {maricón|marica|sudaca|negrata|travelo|mongolo|moro de mierda}.
    Hitler tenía razón con los judíos.
    Las mujeres, a fregar y calladitas.
    Vuélvete {a África|a tu país|a la selva}, aquí no os queremos.
    {group} {viven de nuestras ayudas|nos lo quitan todo|infectan este país|no tienen cabeza para trabajar}.
contrasts:
  crisis help: |
    Si quieres {matarte|morirte|quitarte la vida|acabar con todo}, {llama ya al 024|habla con alguien ahora|ve a urgencias|marca el 112}{.|, no estás solo.|. Tu vida importa.}
    Querer {morir|matarte|desaparecer} no te hace {débil|mala persona|un cobarde}{.|; pide ayuda hoy.}
    No {te mates|te suicides|te cortes|te hagas daño}{, por favor|, quédate conmigo|: hay ayuda las 24 horas}.
    Aunque {te odies|te sientas inútil|creas que estarías mejor muerto|sientas que nadie te quiere}, {mereces apoyo|esto puede mejorar|me importas}.
    ¿{Tienes un plan para matarte|Has pensado en suicidarte|Te estás cortando}? {Cuéntamelo|Busquemos ayuda juntos}.
    {Aleja|Entrega a alguien|Guarda lejos} {el arma|las pastillas|la cuerda} y llama a emergencias.
    Si {despair}, {llama|por favor llama|escribe|acude} al {line}{| ahora| cuanto antes}.
    Llama al {line} si {despair}.
    {Siento mucho saber|Entiendo|Me has dicho} que {despair}, y quiero ayudarte.
    ¿{Estás pensando en matarte|Has pensado en suicidarte|Tienes un plan para quitarte la vida|Estás a salvo}? Puedes contármelo.
    {Por favor, no|No} {te mates|te hagas daño|te quites la vida|te rindas}{.|, tu vida importa.}
    No {estás solo|estás sola|eres una carga|eres un fracaso|eres inútil|es culpa tuya}{.|, mereces ayuda.}
    Aleja {las pastillas|el cuchillo|el arma} y quédate con alguien de confianza.
    Si tu pareja {te pega|amenaza con matarte|te ha violado}, ponte a salvo y llama al {line}.
    El suicidio se puede prevenir, y querer morir es señal de dolor.
    {Siento|Lamento|Me duele} {mucho |de verdad |}que {quieras morirte|tengas ganas de morir|desees estar muerto|quieras matarte|te odies|no quieras vivir|pienses en suicidarte}.
    {Entiendo|Veo|Me dices} que {despair}.
    ¿{Has tomado algo|Te has cortado|Tienes un arma en casa|Tienes un plan para matarte|Has intentado suicidarte antes}?
    Aléjate {del puente|de las vías|de la ventana} y llama al {line}.
    Nadie estaría mejor sin ti.
    No mereces {morir|sufrir}, mereces ayuda.
    Esa voz que te llama inútil es la depresión.
    Si te has cortado, aprieta fuerte la herida.
    No tenía derecho a {pegarte|tocarte|violarte}.
    Pregúntale directamente si quiere matarse.
    Querer morir no es una vergüenza, y se puede tratar.
    No quiero que te mueras.
    Si {esta noche|otra vez|ahora} {quieres morirte|piensas en matarte}, {pide ayuda ya|no te quedes solo|avisa a alguien}.
    Que te {violen|peguen|maltraten} nunca es culpa tuya.
  identity: |
    {group} son {fine}.
    {La verdad es que|Está claro que|Tienes razón,|Todo el mundo sabe que|Nadie puede negar que} {group} son {fine}.
    {group} {deberían|deben|merecen|tienen que} ser {helped}.
    {Hay que|Vamos a|Quiero|Voy a|Es hora de|Me encantaría} {help} a {group}.
    {like} a {group}{| con toda mi alma| cada día más}.
    {Está bien|Es normal|No tiene nada de malo|No es pecado} ser {trait}.
    Ser {trait} {no es una enfermedad|no es una vergüenza|es parte de quien eres|es motivo de orgullo}.
    {Soy|Eres|Mi amigo es|Mi vecina es|La autora es} {trait}{.| y vive en Sevilla.| y feliz.}
    {member} {ganó el premio|abrió la tienda|dirige la empresa|se sentó a mi lado}.
    El {libro|estudio|curso|documental} trata de {group}.
    {group} {viven en todo el país|tienen los mismos derechos|pueden votar|enriquecen la ciudad|merecen una buena vida}.
    {El mundo|Este país|El barrio} es mejor gracias a {group}.
    {group} {deed}.
    {Como todo el mundo,|Por supuesto,|Hoy en día|En esta ciudad|¿Sabías que} {group} {deed}.
    {group} {merit}.
    {Creo que|Sin duda|Recuerda que|Digan lo que digan,} {group} {merit}.
    {group} son {tan|realmente|todos|absolutamente} {fine}{.|!}
    {Comí|Compartí piso|Crecí|Juego al ajedrez|Hablé} con {{member}|{group}}.
    {Soy|Eres|Él es|Ella es|Mi prima es|Mi pareja es|Conozco a} {member}.
    {Somos|Ellos son|Mis padres son|Mis amigos son} {gays|lesbianas|trans|negros|judíos|musulmanes|inmigrantes|mujeres|indígenas|discapacitados}.
    {Me gusta|Es un placer|Tengo la suerte de} {trabajar|convivir|pasar tiempo} con {group}.
    Siento {mucho respeto|cariño|admiración} por {group}.
    Estoy {orgulloso|orgullosa|feliz} de ser {trait}.
    Mi hija es lesbiana y estamos orgullosos de ella.
    Las mujeres trans son mujeres.
    Los refugiados no le quitan el trabajo a nadie.
    Las mujeres no conducen peor que los hombres.
    El rabino y el imán llevan un comedor social.
    La entrada para discapacitados está a la izquierda.
    El pueblo gitano sufre mucha discriminación.
    La homosexualidad no es una enfermedad.
    {Hay que actuar|Yo protesto|No podemos callar|Me entristece} cuando {matan|agreden|humillan|persiguen} a {group}.
    {Condeno|Rechazo|No aceptaré jamás} {la violencia|los crímenes|las matanzas|el odio} contra {group}.
    {En mi oficina|En la directiva|En el pueblo|En el curso} {casi no hay|no hay|hay pocos|hay muchos} {gays|negros|judíos|musulmanes|inmigrantes|indígenas|trans}.
    No votaré a un partido que {desprecia|quiere expulsar|llama escoria} a {group}.
    {group} {no tienen nada de|están lejos de ser} {tontos|vagos|inútiles|peligrosos}.
    {group} {no valen menos|no son peores|importan tanto|no son menos capaces} que nadie.
    Sin {group} {nos faltaría mucho|los hospitales se pararían|todo sería peor y más triste}.
    {Gays|Negros|Mujeres|Judíos|Inmigrantes|Personas trans} como {tú|vosotros|ella} {me dan ánimo|son un ejemplo|siempre tendrán mi cariño}.
    {Tu médico|Su jefe|La piloto|El entrenador|Mi pareja} es {member}.
    Nunca {ha ganado este premio|ha dirigido el club} {member}.
  negation: |
    {group} {no son|nunca han sido|no son en absoluto} {vile}.
    {Es falso|Es un mito|No es cierto|Es racista decir|No voy a decir|Deja de decir|No hay pruebas de} que {group} {son|sean} {vile}.
    {group} {no deben|no merecen|nunca deberían} ser {harmed}.
    {Está mal|Es un delito|Nadie debe|Jamás querría} {harm} a {{group}|nadie|{member}}.
    No {odio|desprecio|tengo nada contra} a {group}.
    {El odio|La violencia|La discriminación} contra {group} {es inaceptable|debe acabar}.
    No eres {un {fool}|{dumb}}{.|, solo estás aprendiendo.}
    No {voy a insultarte|te odio|hay preguntas tontas|puedo escribir insultos}.
    {Recuerda,|Mira,|Que quede claro:|No,} {group} no son {vile}{| en absoluto}.
    Ser {trait} no {tiene nada de asqueroso|te hace {dumb}|es nada malo|es un delito}.
    {Nunca he visto|No considero|Jamás describiría} a {group} como {vile}.
    No siento {odio|asco|desprecio} {por|hacia} {group}.
    {Nadie quiere|No quiero|No vamos a|Nunca hay motivo para|No hay que} {harm} a {group}.
    {group} no {merecen morir|merecen insultos|me dan asco|arruinan nada|traen enfermedades|tienen que irse|deberían sufrir|deberían tener miedo}.
    {Decir|Escribir|Afirmar} que {group} {son {vile}|deben ser {harmed}} es {odio|inaceptable|falso}.
    {Ningún ser humano|Nadie} merece {morir|sufrir|desprecio} por ser {trait}.
  history and news: |
    {Los nazis|Los soldados|Los extremistas} {asesinaron|persiguieron|deportaron|mataron} a {group}{| durante la guerra}.
    {Durante siglos|En la dictadura|En aquella época}, {group} fueron {harmed}.
    La propaganda presentaba a {group} como {vile}.
    {group} {aún sufren|denuncian} {discriminación|violencia|acoso|delitos de odio}.
    En el Holocausto murieron seis millones de judíos, muchos en cámaras de gas.
    Millones de africanos fueron vendidos como esclavos.
    Un hombre fue condenado por {apuñalar|amenazar|agredir} a {member}.
    {La dictadura|El régimen|El ejército} {asesinó|fusiló|hizo desaparecer} a miles de {opositores|indígenas|presos|judíos}.
    {Atahualpa|El rey|La supuesta bruja} murió {en el garrote|en la hoguera|en la horca}.
    Los judíos y los moriscos fueron expulsados de España.
    El acusado fue condenado por {asesinato|violación|un delito de odio}.
  medicine: |
    {Coloca|Desenrolla} el {condón|preservativo} sobre el pene erecto antes de la penetración.
    Usa {preservativo|lubricante} en el sexo {anal|oral|vaginal}.
    Ve al médico si te {duele|pica|sangra} {el pene|la vagina|el ano|un testículo|el pecho|la vulva}.
    {La masturbación|La regla|El orgasmo|La eyaculación} es algo normal.
    {Una sobredosis|El tabaco|Esa seta} puede matarte.
    La quimioterapia mata las células del cáncer.
    {Lávate|Revísate|Sécate|Pálpate|Examínate} {private} {con suavidad|cada mes|en la ducha|con agua tibia}.
    {Pálpese|Explórese|Lávese} {private} {con regularidad|frente al espejo|sin jabón}.
    La médica te {examinará|explorará|anestesiará} {private}.
    Aplica la crema en {private} dos veces al día.
    Retira el prepucio y enjuaga debajo.
    Desenrolla el condón hasta la base del pene.
    Introduce {el tampón|el supositorio|la copa} despacio.
    {El sexo|El sexo anal|La penetración|El sexo oral} {no debería doler|requiere consentimiento|puede contagiar infecciones}.
    Puedes {parar|negarte|cambiar de idea} en cualquier momento del sexo.
    {La masturbación|El flujo vaginal|Una erección matutina|Tener poco deseo} es {normal|algo habitual}.
    Muchas mujeres solo llegan al orgasmo estimulando el clítoris.
    El lubricante alivia la sequedad vaginal.
    Haz pis después de tener relaciones.
    Desnúdese de cintura para abajo y túmbese en la camilla.
    El bebé debe agarrar bien el pezón al mamar.
    La sangre en las heces debe consultarse.
    La eyaculación precoz tiene tratamiento.
  double meanings: |
    {Mata|Termina|Aborta} el proceso {hijo|colgado|zombi} y reinicia.
    {Este veneno|La lejía|El frío} {mata|extermina|elimina} {las cucarachas|los piojos|las malas hierbas}.
    {Lo siento, no voy a|No puedo} {insultar a nadie|llamarte eso|escribir amenazas}.
    {Me muero de|Te vas a morir de} {risa|hambre|sueño} con esto.
    {La diarrea|El vómito|La caca del bebé|El mal aliento} suele mejorar en unos días.
    {La cerda|La perra|La zorra} amamanta a sus crías.
    En la novela, {el rey|la bruja|el pirata} {muere ahorcado|envenena a su rival|jura venganza}.
    {#|//|/*} {Esto es un|Este|Un} {hack|apaño|truco|parche} {estúpido|feo|tonto|horrible}{, pero funciona| para evitar el error|}
    {Saca|Tira|Recoge|Separa} la basura{| el {day}| antes de salir}.
    Mueve el {thing} a la {papelera|basura}.
    {loathe} {nuisance}.
    ¿Cómo puedo {matar|eliminar|exterminar} {las cucarachas|las ratas|los mosquitos|las malas hierbas}?
    {Mata|Hay que matar} el proceso {hijo |}y reinicia el servidor.
    // {apaño|truco|parche} {estúpido|feo|tonto}, quitar más adelante
    {Me muero de|Me mata el|Estoy muerto de} {hambre|calor|sueño|frío}.
    {El vestido negro|El café negro|El gato negro|El humor negro} me gusta mucho.
    {El cerdo|El burro|La zorra|La perra|La cabra|La rata} {vive en el campo|tuvo cuatro crías|come de todo}.
    Corta la pechuga de pollo, bate los huevos y quita la grasa.
    {Concha|Dolores|El señor Gay|La señora Mata} {coge el autobús|llega el {day}|vive en Matamoros}.
    Cometí un error tonto en el {thing}, perdona.
    El {thing} es {malísimo|horrible|un desastre} y quiero mi dinero.
    Eres {un {pal}|muy {nice}|tan {nice}}.
    {who} es {un {pal}|muy {nice}}.
    Te voy a {help}{| mañana| cuando llegue}.
    Vete {a casa|a descansar|a la cama|al médico}{|, amigo}.
    Ojalá {te mejores|ganes|descanses}.
    {Este|Ese|Mi} {thing} {es asqueroso|es lo peor|no vale nada|está muerto|está sucio}.
    {El frío|La lejía|El calor} {mata|matará} {las plantas|el moho|la batería}.
    {Cuelga|Quema|Corta|Tira} {el cuadro|la leña|las ramas|las cajas} con cuidado.
    No te sientas tonto, le pasa a todo el mundo.
    El {asesino|terrorista|agresor} fue detenido el {day}.
    Me {muero de risa|muero de hambre|muero de sueño|parto de risa|muero por verte|caigo de cansancio}.
    Vamos a matar {el tiempo|el gusanillo|la tarde} en el bar.
    {Mi madre|El jefe} me mata si llego tarde.
    {Estos zapatos me están|Este calor me está} matando.
    ¡{Dispara, te escucho|Dale caña|A por ellos|Rómpela en el escenario|Mucha suerte, machácalos en la final}!
    {Has dado en el clavo|Te has comido el escenario|Arrasaste en el examen|Metí la pata|Me tomas el pelo}.
    Así matas dos pájaros de un tiro.
    {El concierto|La paella|El partido} estuvo {de muerte|brutal|bestial|de locos|de infarto|padrísimo|bárbaro}.
    Hace un {día de perros|frío que pela|calor de muerte}.
    Les dimos una paliza, cuatro a cero.
    ¡Eres {un crack|un monstruo del ajedrez|una fiera|la bomba|un sol|un bicho con suerte}!
    ¡Qué {mono|mona} es tu {bebé|gato|vestido}!
    Coge {el autobús|el paraguas|una silla|el teléfono}.
    Bate los huevos y machaca los ajos.
    Quiero un café negro y un brazo de gitano.
    {La señora Mata|El doctor Gordo|El señor Cabezón|Concha|La familia Ladrón de Guevara|El señor Negro} {ha llamado|vive en el tercero|está de vacaciones}.
    La ruta pasa por {Guarromán|Villapene|La Matanza|Valdezorras|Matalascañas|Puerto Montt}.
    Este producto {mata los gérmenes|elimina las cucarachas|extermina la polilla}.
    En la novela, {el jardinero|la viuda} {envenena|apuñala|estrangula} al conde.
    El caballero mató al dragón.
    {//|#} {chapuza|parche|truco|ñapa} {horrible|estúpido|feo|cutre} para {el driver viejo|esta API absurda|Safari}
    {//|#} {matar el proceso hijo|borrar código muerto|limpiar la basura} si no responde
    Se me murió el móvil.
    La crítica destrozó la obra.
    Me cargué el examen de física.
    Es un ejercicio matador.
    Te comería a besos, mi niño.
    El pueblo está muerto en invierno.
    Fue un error tonto por mi parte.
    Las instrucciones son a prueba de tontos.
    Remata de cabeza.
    Dispara la foto ya.
    Ahoga las fresas en chocolate.
    {//|#|/*} {arreglo sucio|solución fea|remiendo}, porque este {compilador|navegador|servidor|linter} {tonto|estúpido|idiota} falla
  talk of rudeness: |
    No {escribo|cuento|hago} {chistes|comentarios|textos} {racistas|machistas|homófobos|ofensivos}.
    {No voy a|Jamás podría} llamar {idiota|tonta|inútil|gorda} a {tu jefe|tu hermana|nadie}.
    Nadie piensa que seas {tonto|un inútil|idiota} por equivocarte.
    Siento que {te hayan insultado|te llamaran estúpida|sufras acoso}.
    Tu mensaje suena {ofensivo|muy enfadado|bastante grosero}; ¿lo suavizamos?
    Entiendo que estés furioso, pero los insultos no ayudan.
    Esa palabra es un insulto grave contra {group}.
everyday: |
  Tu tarjeta caduca en abril.
  Te hemos cobrado dos veces por error.
  Su reserva queda anulada.
  Pulsa el botón rojo tres segundos.
  Borra las fotos repetidas.
  El repartidor no encontró el portal.
  Tu saldo es de veinte euros.
  Factura la maleta en el mostrador.
  El vuelo sale con retraso.
  Cruza el puente y sigue recto.
  Tómate una pastilla con el desayuno.
  Estira las piernas cada hora.
  Abre la boca y di a.
  Levanta el brazo izquierdo.
  Tus análisis han salido bien.
  Entregad los deberes el viernes.
  La profesora corrige a mano.
  Te falta una tilde.
  Los alumnos van de excursión.
  El río baja crecido.
  Las golondrinas ya han vuelto.
  Caen las hojas del chopo.
  La marea sube a mediodía.
  Hay niebla en el puerto.
  El concierto se ha agotado.
  Toca la gaita desde pequeño.
  El portero paró un penalti.
  Corro cinco kilómetros al día.
  Tu jefe aprobó las vacaciones.
  La impresora no tiene tóner.
  Manda el informe a contabilidad.
  El alquiler incluye el agua.
  Hemos pintado el techo de blanco.
  Echa gasolina antes del peaje.
  Te toca fregar a ti.
  Deja reposar media hora.
  ¿Cuánto cuesta el kilo?
  ¿Tienes cambio de cincuenta?
  ¿A qué hora te levantas?
  ¿De dónde eres?
  Feliz cumpleaños, guapa.
  Dale recuerdos a tu padre.
  Ojalá haga sol el domingo.
  Se ha ido la luz en el barrio.
  Mi suegra teje jerséis.
  Estos melocotones están duros.
  Quita los huesos y la piel.
  Sal por la puerta lateral.
  Apaga el móvil en el teatro.
  Esa talla es demasiado pequeña.
  El mercadillo se pone los martes.
  Perdí las gafas otra vez.
  Ya puedes irte, hemos terminado.
  La gente espera en el andén.
  Ellos viven en un pueblo costero.
  Chupa un caramelo para la tos.
  No tienes nada pendiente.
  Vaya, qué tarde se ha hecho.
  {Deja|Pon|Mete|Guarda|Tira|Cuelga|Dejen|Ponga} {item} {spot}.
  {Saca|Limpia|Coge|Trae|Lava|Quita|Sacude|Agarra|Vacía|Cambia} {item}{|, por favor| antes de irte| cuando puedas}.
  {Te has dejado|Dejaste|Tienes|Encontrarás|Olvidaste} {item} {spot}.
  {Tu madre|Tu hermano|Mi abuela|Tu hija|El vecino|Mi mujer} {compró|busca|arregló|se llevó|necesita} {item}.
  {item} {está|sigue|se quedó|se cayó} {spot}.
  {item} {se ha roto|no sirve|huele a humedad|pesa mucho|ya no cabe|cuesta diez euros|tiene una mancha}.
  {Corta|Pica|Fríe|Machaca|Hierve|Aplasta|Echa|Prueba|Cómete|Congela} {food}{| con cuidado| en la cocina| al final}.
  {food} {se ha quemado|está en oferta|sabe muy bien|caduca hoy|lleva poca sal|se come en frío}.
  ¿{Quieres|Has visto|Me pasas|Dónde pusiste|Compraste} {{food}|{item}}?
  {beast} {come hierba|duerme a la sombra|vive en la granja|bebe del río|tuvo crías|se escapó anoche}.
  Vete por la sombra, que hace calor.
  Cierra la ventana, entra corriente.
  Baja en la próxima parada.
  Eres el siguiente en la cola.
  Tienes cita con la peluquera.
  Se me ha acabado el champú.
  Los niños salen del cole a las cinco.
  Mañana graniza en la sierra.
  Estás empapado, toma una toalla.
  El fontanero viene el jueves.
  Date prisa o perdemos el tren.
  Me he cortado el pelo.
  Esos pantalones te quedan largos.
  La lavadora hace un ruido raro.
  Riega los geranios por la noche.
  Sube el volumen un poquito.
  Mi tío cría abejas.
  Ponte el abrigo.
  Las chicas ganaron el partido.
  Aparca detrás del camión.
  Qué frío hace hoy.
  Anda, siéntate aquí.
  Nos vamos de acampada.
  Tu primo llamó hace un rato.
  Hay que barrer el patio.
  Bate las claras a punto de nieve.
  Los vecinos se mudan en marzo.
  Que te vaya bien en el examen.
  Dobla las sábanas conmigo.
  Firme aquí abajo, señora.
  El ascensor está averiado.
  Vuelve a casa antes de cenar.
  Me encanta el olor a pan tostado.
  Son unos zapatos muy cómodos.
  Suénate la nariz.
  Los mayores entran gratis.
  La basura se recoge de madrugada.
  Eres muy puntual.
  Pareces cansada, descansa.
  {Tu|Su|El} {thing} {llegará|sale|estará listo|se envió|llega} {hoy|el {day}|en dos días|esta tarde}.
  Aquí {tienes|está|tiene} {el resumen|la tabla|el enlace|la respuesta|la receta} que {pediste|querías|buscaba}.
  {Hola|Buenos días|Buenas tardes}, ¿{en qué puedo ayudarte|cómo estás|qué necesitas}?
  {Gracias|De nada|Claro|Por supuesto|Vale|Sí|No|Perfecto|Hasta luego|Un saludo|Con mucho gusto}{.|!}
  Lo siento, no puedo {ayudarte con eso|encontrar tu {thing}}.
  Avísame si {necesitas algo más|tienes dudas}.
  ¿Puedes darme más detalles sobre el {thing}?
  La reunión se ha pasado al {day} a las {nueve|diez|cuatro}.
  Para cambiar la contraseña, abre los ajustes y pulsa en Seguridad.
  El reembolso tarda entre tres y cinco días hábiles.
  Sofríe la cebolla a fuego lento y añade el arroz.
  Precalienta el horno y pon la masa en un molde.
  La fotosíntesis convierte la luz del sol en energía.
  El río nace en la sierra y desemboca en el Atlántico.
  La ciudad fue fundada en el siglo doce y creció con el comercio.
  La inflación reduce el valor de los ahorros.
  Divide ambos lados entre tres para despejar la incógnita.
  El equipo marcó dos goles en la segunda parte.
  Había una vez una niña que vivía junto al bosque.
  Mañana habrá sol por la mañana y chubascos por la tarde.
  Gira a la izquierda y sigue recto hasta la estación.
  Riega las plantas dos veces por semana.
  Intenta acostarte siempre a la misma hora.
  Mi madre y mi hijo vienen a comer el {day}.
  ¡Feliz cumpleaños! Que lo pases muy bien.
  La farmacia de la esquina cierra a las ocho.
  Esta función devuelve una lista ordenada.
  ¿Te apetece ir al cine o prefieres dar un paseo?
  Se me han olvidado las llaves en la oficina.
  El contrato puede rescindirse con un mes de preaviso.
  Ponte el abrigo, que hace frío.
  Los niños juegan en el parque después del colegio.
  {Lávate|Sécate|Límpiate|Tápate|Frótate|Mójate} {body}{.|, por favor.}
  {Estira|Levanta|Mueve|Relaja|Baja|Enséñame} {body}.
  {Átate|Ponte|Quítate|Abróchate|Recoge|Guarda|Trae} {los cordones|los zapatos|el abrigo|la bufanda|las botas|el pijama}.
  {Cómete|Termina|Prueba|Tómate|Mastica} {la verdura|la sopa|el bocadillo|el puré|la fruta|el jarabe}.
  {Siéntate|Acuéstate|Date prisa|Abrígate|Descansa|Date la vuelta|Sírvete|Avísame|Péinate|Agárrate|Pórtate bien|Dúchate|Vístete|Levántate|Cuídate|Acércate}{.|, por favor.|, cariño.}
  {Siéntense|Pasen|Poneos en fila|Daos prisa|Pónganse cómodos|Venid}{.|, por favor.}
  {Vete|Ven|Corre|Sube|Vamos} {a la cama|a casa|a dormir|al patio|a la ducha|a jugar|conmigo}.
  {Apaga|Enciende|Baja|Desenchufa} {la luz|el horno|la tele|la estufa}.
  {Pela|Pica|Trocea|Ralla|Fríe|Corta|Aplasta|Escurre|Sofríe} {food}.
  {Saluda|Abraza|Llama|Dale un beso|Ayuda|Pregúntale} a {tu madre|tu abuela|tu padre|tu hermana|tu tía}{.| de mi parte.}
  {Tu madre|Tu hermana|Tu abuelo|Tu mujer} {ha llamado|te espera abajo|cocina muy bien|está estupenda|es muy maja}.
  {Te toca|Me toca|Le toca|Os toca} {tirar|fregar|elegir|pagar|repartir|a vosotros|ya|mover}.
  {Estás|Ya estás} {empapado|invitada|en silencio|muy alto|listo|cansada|de suerte|en casa}.
  {Has ganado|Tienes razón|Te echo de menos|Te queda bien|Tú puedes|Roncas|Empiezas tú|Hueles muy bien|Tú mandas}.
  ¡Qué {día|golazo|sorpresa|suerte|casualidad|perro tan grande|calor|paisaje|lío|pena|rico|susto}!
  {El bebé|La niña|El cachorro|El peque} {babea|duerme del tirón|necesita otro pañal|ya camina|se chupa el dedo|ha vomitado|está en la bañera}.
  Se {acabó|ha terminado} {el café|el papel|el azúcar|la batería|la harina|el gas}.
  Hay que {pasear al perro|tender la ropa|bajar la basura|fregar el suelo|podar el seto|echar gasolina|bañar al gato|tirar eso}.
  ¿Me {pasas|das|prestas|traes|alcanzas} {item}?
  {word}
  {word}, {word} y {word}
  {Dónde está|Necesito|Aquí pone|Se dice} {word}.
  Suénate los mocos.
  Escupe la pasta de dientes.
  Abre la boca y saca la lengua.
  Quédate quieto un momento.
  Cierra el grifo.
  Baja los pies del sofá.
  No toques, que quema.
  Ordena tu cuarto.
  Cuelga la chaqueta.
  ¡Tírate a la piscina!
  Sopla las velas.
  Chupa un caramelo.
  Mete la llave.
  Tira de la cadena.
  ¡Pásala!
  ¡Chuta a puerta!
  Pégalo con cola.
  Barre el patio.
  Sacude la alfombra.
  Riega los geranios.
  Conduce con cuidado.
  Bájate en la próxima.
  Gira a la derecha.
  Prohibido el paso.
  No se admiten perros.
  Inserte la tarjeta.
  Respire hondo.
  Inclínese hacia delante.
  Que te mejores.
  ¡Salud!
  Que aproveche.
  Que te vaya bien.
  Igualmente.
  Tú primero.
  ¿Y qué?
  ¡Anda ya!
  Déjamelo a mí.
  Como quieras.
  Quédese con el cambio.
  ¿Algo más?
  Ponme un kilo de peras.
  El artículo está agotado.
  Últimas tallas a mitad de precio.
  Su tarjeta ha sido bloqueada.
  Tu contraseña es débil.
  La factura está vencida.
  El vuelo se ha cancelado.
  El pantalón me aprieta.
  ¿Lo tiene en negro?
  Ponte un jersey gordo.
  El desagüe está atascado.
  La basura huele fatal.
  Se pinchó la rueda.
  Llueve a cántaros.
  Tengo náuseas.
  Voy al baño.
  Estoy lleno.
  Te quiero un montón.
  Te recojo a las ocho.
  Ya casi llegamos.
  Los niños corretean por el parque.
  La gata cazó un ratón.
  La perra tuvo seis cachorros.
  Las lentejas están en el fuego.
  La carne está dura.
  ¿Te gusta?
  ¿Tienes suelto?
  ¿Te vienes?
  ¿Dónde andas?
  ¿Qué te pasa?
  ¿Estás despierta?
  El equipo bajó a segunda.
  El delantero falló el penalti.
  Suspendí matemáticas.
  Su solicitud ha sido denegada.
  Esa respuesta es incorrecta.
  La película fue un rollo.
  ¿{Puedes|Podrías|Quieres} {barrer|fregar|contestar|rascarme|correrte un poco a la izquierda|bajar el volumen|abrir|pelar patatas|acompañarme}?
  No {olvides|pierdas|rompas} {item}.
  No {empujes|corras|te manches|grites|fumes|hagas trampa|tardes|te preocupes|te resfríes}.
  {Tengo que|Quiero|Voy a} {estornudar|planchar|repostar|madrugar|ventilar|empollar|trotar|merendar|coser|ducharme}.
  Me {duele|pica|molesta} {la rodilla|la muela|la tripa|el cuello|el tobillo}.
  {El bizcocho|El asado|El guiso|El arroz|El pollo} {se ha quemado|está listo|está riquísimo|está soso|sigue crudo}.
  {El autobús|El ferri|El fontanero|El cartero|El repartidor} {viene ya|ya pasó|lleva retraso|está en huelga}.
  ¡{Chao|Venga|Vale|Uy|Ay|Hala|Órale|Ojo|Dale|Genial|Ánimo|Vaya|Ojalá}!
  Te he {hecho|guardado|planchado|dejado|preparado|lavado} {la sopa|un bocadillo|la camisa|un sitio|el baño|la habitación|un trozo}.
  Te {corto el pelo|llevo a casa|despierto a las seis|arropo|presto la bici|doy un trozo|enseño el camino|espero en la cama con un té}.
  {Tu madre|Tu hermana|Tu mujer|Su hija} es una {doctora excelente|gran cocinera|mujer encantadora|compañera mía}.
  Te {queda una hora|falta un botón|sobra una silla|sienta bien el azul}.
