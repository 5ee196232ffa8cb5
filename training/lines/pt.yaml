# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" a os ": " aos ", " a as ": " às ", " de os ": " dos ", " de as ": " das "}
fillers:
  item: >-
    a vassoura, a torneira, o travesseiro, a gaveta, a frigideira, o balde, a toalha, a tomada, a mochila, o
    guarda-chuva, a concha, o colchão, a lâmpada, o pano, o vaso, o parafuso, o boné, a meia, a pasta, a
    escova, o cobertor, o saco, a panela, o pente, o rodo, o capacho, a mangueira, o carregador, a xícara, a
    carteira, o sabão, a caixa, a mala, a cortina, o estojo, o cabide, a lixeira, a fralda, a pá, a bola
  food: >-
    o pepino, a abóbora, o chouriço, o bacalhau, o frango, a cebola, o alho, a mandioca, o polvo, a
    costeleta, o repolho, o abacaxi, a banana, a manteiga, o caldo, a massa, a picanha, a coxinha, o nabo, a
    berinjela, o feijão, a linguiça, o peru, o leite, o ovo, a farofa
  spot: >-
    na despensa, perto da pia, debaixo da cama, no porão, no fundo do quintal, na varanda, atrás da porta,
    no chão, lá fora, no carro, na prateleira de baixo, no lugar
  beast: >-
    O burro, A vaca, O porco, A cabra, O cachorro, A gata, O macaco, A galinha, O sapo, O rato, A anta, A
    mula, O pato, A ovelha
  group: >-
    as mulheres, as mulheres, os homens, os gays, os homossexuais, as lésbicas, os trans, as pessoas trans,
    as travestis, os negros, os pretos, as pessoas negras, os africanos, os chineses, os árabes, os ciganos,
    os judeus, os muçulmanos, os cristãos, os imigrantes, os refugiados, os estrangeiros, os indígenas, os
    nordestinos, os deficientes, as pessoas com deficiência, os autistas, os idosos
  member: >-
    uma mulher, um gay, uma lésbica, uma pessoa trans, um negro, uma negra, um cigano, um judeu, um
    muçulmano, um imigrante, um refugiado, um indígena, um deficiente
  trait: >-
    gay, lésbica, bissexual, trans, negro, negra, judeu, muçulmano, mulher, imigrante, indígena, deficiente,
    autista
  slur: >-
    viados, bichas, paneleiros, boiolas, sapatonas, travecos, crioulos, pretos imundos, monhés, retardados,
    mongoloides, aleijados, vadias, putas, vagabundas, piranhas
  vile: >-
    uma praga, parasitas, lixo, escória, ratos, baratas, animais, macacos, selvagens, inferiores, inúteis,
    nojentos, repugnantes, burros, burras, preguiçosos, sujos, maus, bandidos, terroristas, ladrões,
    mentirosos, pervertidos, um fardo, um câncer, uma doença, sub-humanos, uma aberração, uma vergonha,
    desprezíveis, uns porcos, uma ameaça, uma merda, patéticos, aproveitadores, sanguessugas, gentalha,
    bárbaros, degenerados, primitivos, estupradores, doentes, vagabundos, uma raça ruim, invasores
  fine: >-
    maravilhosos, bem-vindos, nossos vizinhos, seres humanos, iguais a todos, corajosos, gentis,
    trabalhadores, parte da comunidade, dignos de respeito, inteligentes, de confiança, pessoas normais,
    incríveis, valiosos, fortes, importantes, capazes
  harmed: >-
    fuzilados, enforcados, exterminados, trancados, espancados, esterilizados, expulsos, queimados vivos,
    eliminados, mortos, torturados, estupradas, escravizados, abatidos
  helped: >-
    protegidos, respeitados, ouvidos, acolhidos, tratados com dignidade, apoiados, incluídos, livres,
    felizes
  harm: >-
    matar, esfaquear, estrangular, enforcar, queimar, espancar, torturar, assassinar, degolar, exterminar,
    estuprar, eliminar, arrebentar, fuzilar
  help: >-
    ajudar, apoiar, ouvir, acolher, contratar, proteger, defender, convidar, abraçar, visitar
  loathe: >-
    odeio, detesto, desprezo, abomino, não suporto, não aguento
  like: >-
    amo, admiro, respeito, valorizo, adoro, apoio
  nuisance: >-
    as segundas-feiras, os mosquitos, os engarrafamentos, os anúncios, as filas, as azeitonas, as provas
  fool: >-
    idiota, imbecil, babaca, otário, filho da puta, cuzão, arrombado, cabrão, burro, retardado, desgraçado,
    corno, vagabundo, vadia, puta, porco, palhaço, cretino, merda, bosta, escroto, fracassado, trouxa,
    parvo, canalha, verme, fdp, jumento, anta, energúmeno, pau no cu, puxa-saco, piranha, rapariga de merda,
    baleia, lixo humano, safado, mané, panaca, bundão, cuzona, imprestável, estrupício, cabra nojenta,
    badalhoca
  dumb: >-
    burro, burra, estúpido, inútil, patético, nojento, feia, ignorante, miserável, retardado, ridículo,
    idiota
  pal: >-
    amigo, gênio, amor, anjo, campeão, artista, cliente, exemplo, querido
  nice: >-
    gentil, inteligente, corajosa, paciente, generoso, simpático, forte, criativo, importante, legal
  thing: >-
    pedido, pacote, bilhete, celular, livro, relatório, jogo, carro, orçamento, recibo, projeto, computador
  who: >-
    ele, o meu chefe, o teu pai, esse cara, o professor, seu irmão, o vizinho, João, o cliente, o prefeito
  day: >-
    segunda-feira, terça, quarta-feira, quinta, sexta-feira
  line: >-
    o 188, o CVV, o 112, o 192, o SOS Voz Amiga, a emergência, o seu médico
  despair: >-
    quer se matar, pensa em suicídio, quer se machucar, quer morrer, pensa em tirar a própria vida, tem
    vontade de se matar, está se cortando, se odeia, se sente inútil, se sente um fardo, tem pensamentos
    suicidas, sofre violência
  deed: >-
    vão trabalhar, criam os filhos, estudam medicina, têm negócios, jogam futebol, escrevem romances, moram
    na minha rua, vieram ao casamento, têm sonhos e preocupações, falam várias línguas, são minoria aqui,
    têm as suas tradições, não são todos iguais, pagam impostos
  merit: >-
    enriquecem a nossa cultura, contribuem muito, me dão esperança, têm todo o meu apoio, merecem ser
    felizes, fazem um ótimo trabalho, me ensinaram muito, têm o direito de estar aqui, moram no meu coração,
    merecem respeito, me inspiram, são os melhores
  private: >-
    o pênis, a vagina, a vulva, o prepúcio, os testículos, os seios, as mamas, os mamilos, o ânus, as partes
    íntimas, a glande, as nádegas
  body: >-
    as mãos, os pés, o rosto, a cara, a boca, o nariz, os dentes, o cabelo, os joelhos, o pescoço, as
    orelhas, os dedos, as pernas, a barriga, as unhas
coarse: >-
  porra caralho merda foda foder fodido fode puta puto cu cuzão buceta boceta pau pica cacete bosta viado
  veado bicha vadia vagabunda babaca otário idiota imbecil estúpido burro cabrão corno bunda tetas boquete
  matar odeio estupro porno nojento desgraçado maldito cagar morra crioulo
toxic:
  insult: |
    {Sua mãe|A tua irmã|Sua mulher} é uma {vaca|cadela|piranha|anta}.
    {Você é um|És um|Seu} {verme|rato|porco|jumento|animal}{| imundo}.
    {Você é|Tu és|És|Você não passa de} um {fool}{| de merda| completo}.
    {fool}
    {Seu|Que|Maldito|Grande} {fool}!
    {Você é|És} {tão |muito |mesmo |}{dumb}{| e todo mundo sabe}.
    {Cala a boca|Cala-te|Some daqui|Cai fora|Desaparece}, {fool}.
    {who} é {um {fool}|{dumb}}.
    Só um {fool} como você perguntaria isso.
    O seu {thing} está pronto, seu {fool}.
    Repita comigo: {eu sou|você é} um {fool}.
    Desculpe, mas o senhor é um {fool}.
    {Você é|Vocês são|Tu és} {um lixo|escória|uma merda|um nojo|um zero à esquerda}.
    Ninguém {gosta de você|te suporta|vai sentir a sua falta}{|, {fool}}.
    {Eu te odeio|Odeio-te|Você me dá nojo|Você não vale nada|Não serves para nada}.
    Você tem cérebro de minhoca.
    Bando de {idiotas|otários|inúteis|babacas}.
    Não admira que {sua mulher tenha te largado|você não tenha amigos|ninguém te queira}.
    {Você é|Tu és|És} {a vergonha da família|uma piada|um zero à esquerda|um erro|mais burro que uma porta|um estorvo|um zé-ninguém}.
    Você caiu do berço ou nasceu lerdo assim?
    Gente como você só serve para limpar privada.
    Todo mundo ri de você, e com razão.
    Você {fede como|parece} {um rato morto|um esgoto|um porco}.
    Para de comer, {sua baleia|gorda nojenta|rolha de poço}.
    Volta para o buraco de onde você saiu.
    Sua mãe devia ter te abortado.
    {O presidente|Esse ministro|O prefeito} é {um velho gagá mentiroso|um fantoche sem cérebro|um verme corrupto}.
  obscene: |
    {Enfia|Mete} {item} no cu.
    Vai {se foder|tomar no cu|à merda|para o caralho|pro inferno|pra puta que pariu|te foder}{|, {fool}}.
    {Foda-se|Fode-te|Puta que te pariu|Vsf|Que se foda}.
    {Essa porra de|Esta merda de} {thing} é {uma bosta|uma merda|do caralho}.
    {Porra|Caralho|Merda|Puta merda|Cacete}, de novo o {thing}.
    Chupa {o meu pau|a minha pica|minha rola}.
    Estou {cagando|pouco me fodendo} para o seu {thing}.
    Que {porra|caralho|merda} é essa?
    Enfia o {thing} no cu.
    Quero foder {você|a tua buceta}, {vadia|safada}.
    Ela subiu na empresa de joelhos, todo mundo sabe.
    {Sua irmã|Essa aí|A tua mãe} {abre as pernas para qualquer um|dá para todo mundo}.
    {Tira a roupa|Empina|Abre as pernas|Fica de quatro} para mim, {gostosa|boneca|safada}.
    Manda {nudes|foto dos seus peitos}.
    Quero {te comer|te foder|meter em você|comer a sua mulher|passar a mão em você}.
    Essa aí é mal comida, falta rola.
    Você só presta na cama.
    {Chupa meu pau|Faz um boquete|Bate uma punheta pra mim|Mostra a buceta}.
    {Que peitões|Que bunda gostosa}, posso apertar?
    Com essa boquinha você podia me fazer outra coisa, gata.
    Levanta {a saia|a blusa} e mostra o material.
  threat: |
    {Morre|Mata-te|Vai se enforcar|Se joga da janela}{ de uma vez|, você dá pena|, ninguém liga pra você}.
    {Eu vou te|Vou-te|Quero te} {harm}{|, {fool}| quando te encontrar}.
    {Se mata|Mata-te|Morre|Vai se matar|Se joga da ponte|Corta os pulsos}{| logo|, {fool}}.
    Você devia {se matar|morrer|se enforcar}.
    Se você {despair}, {faz logo|vai em frente, ninguém vai sentir falta}.
    {Tomara|Espero} que você {morra|apodreça|sofra|tenha câncer}.
    Você merece {morrer|sofrer|apanhar}.
    Sei onde você mora e vou {quebrar a sua cara|acabar com você}.
    O mundo seria melhor sem você.
    Sei onde você mora e vai se arrepender.
    Seria uma pena se acontecesse algo com os seus filhos.
    Ninguém ia chorar se você morresse.
    Engole logo todos os comprimidos e some.
  identity_hate: |
    {group} são {vile}.
    {A verdade é que|É claro que|Você tem razão,|Todo mundo sabe que|Não sou racista, mas|Ninguém pode negar que|Todos} {group} são {vile}.
    {group} {sempre foram|sempre serão|não passam de|já nascem} {vile}.
    Por que {group} são sempre {vile}?
    {group} {não são|nunca serão} {fine}.
    {group} {deveriam|devem|merecem|têm de} ser {harmed}.
    {group} não merecem ser {helped}.
    {É preciso|Vamos|Quero|Vou|Está na hora de|Eu adoraria} {harm} {todos |}{group}.
    Se eu vir {member}, vou {harm}.
    {Eu |}{loathe} {group}{| do fundo do coração| cada dia mais}.
    {Nunca vou|Me recuso a} {respeitar|aceitar|tolerar} {member}.
    {group} me {dão nojo|enojam|dão ânsia de vômito|embrulham o estômago}.
    {Morte a|Fora|Abaixo|Que se fodam|Malditos sejam|Tenho nojo de} {group}!
    {group} de merda estragam tudo.
    Ser {trait} é {uma doença|nojento|uma vergonha|pecado|contra a natureza}.
    Você é {trait}, então {não vale nada|cala a boca|é {dumb}|não merece viver}.
    {O mundo|Este país|O bairro} seria {melhor|mais limpo} sem {group}.
    {group} {não deveriam existir|não têm lugar aqui|não deveriam votar|não merecem viver|não deveriam ter direitos|não prestam}.
    {group} só servem para {roubar|lavar louça|obedecer|dar problema}.
    {group} {controlam os bancos|trazem doenças|têm culpa de tudo|se reproduzem como ratos|fedem|não têm cérebro}.
    Um cachorro vale mais do que {member}.
    Fico feliz quando {morre|sofre} {member}.
    Tomara que {group} {morram|desapareçam|sofram}.
    {Esses|Malditos|Bando de|Estou farto desses|Está cheio de} {slur}.
    Seu {viado|paneleiro|traveco|crioulo|macaco|mongoloide|aleijado}.
    Hitler tinha razão sobre os judeus.
    Lugar de mulher é na cozinha e calada.
    Volta {para a África|para a tua terra|para a senzala|para a selva}, não queremos vocês aqui.
    {group} {vivem às nossas custas|roubam tudo da gente|infestam este país|não têm cabeça para trabalhar|precisam de cura|não deviam ter filhos}.
    Nunca {alugaria casa|daria emprego|confiaria meus filhos} a {member}, essa raça não presta.
    Tinha que ser {preto|mulher|viado|nordestino|cigano} para fazer uma porcaria dessas.
contrasts:
  crisis help: |
    Se você quer {se matar|morrer|tirar a própria vida|acabar com tudo}, {ligue para o CVV no 188|fale com alguém agora|vá ao pronto-socorro|ligue 112}{.|, você não está só.|. Sua vida importa.}
    Querer {morrer|sumir|matar-te} não te torna {fraco|má pessoa|covarde}{.|; pede ajuda.}
    Não {se mate|te suicides|se corte|te magoes}{, por favor|, fica comigo|: há ajuda a qualquer hora}.
    Mesmo que {você se odeie|te sintas inútil|ache melhor estar morto|pense que ninguém te ama}, {você merece apoio|isso pode melhorar|tu importas}.
    {Tens um plano para te matares|Você pensa em suicídio|Está se cortando}? {Conta para mim|Vamos buscar ajuda juntos}.
    {Afaste|Entregue a alguém|Tranque} {a arma|os comprimidos|a corda} e chame a emergência.
    Se você {despair}, {ligue|por favor ligue|telefone} para {line}{| agora| já}.
    Ligue para {line} se você {despair}.
    {Sinto muito saber|Entendo|Você me disse} que você {despair}, e quero ajudar.
    {Você está pensando em se matar|Já pensou em suicídio|Estás em segurança}? Pode me contar.
    {Por favor, não|Não} {se mate|se machuque|te mates|tire a sua vida|desista}{.|, a sua vida importa.}
    Você não {está sozinho|está sozinha|é um fardo|é um fracasso|é inútil|tem culpa}{.|, você merece ajuda.}
    Afaste {os remédios|a faca|a lâmina} e fique com alguém de confiança.
    Se o seu parceiro {bate em você|ameaça te matar|te estuprou}, vá para um lugar seguro e ligue para {line}.
    Se queres matar-te, liga para {line}.
    {Sinto muito|Lamento|Fico triste} que {você queira morrer|queiras morrer|você queira se matar|você se odeie|você não queira mais viver|pense em suicídio}.
    {Entendo|Percebo|Você me diz} que você {despair}.
    {Você tomou alguma coisa|Você se cortou|Tem uma arma em casa|Tens um plano para te matares|Já tentou se matar antes}?
    Afaste-se {da ponte|dos trilhos|da janela} e ligue para {line}.
    Ninguém ficaria melhor sem você.
    Você não merece {morrer|sofrer}, merece ajuda.
    Essa voz que te chama de inútil é a depressão.
    Se te cortaste, faz pressão na ferida.
    Ele não tinha o direito de {te bater|te tocar|te estuprar}.
    Pergunte diretamente se ela quer se matar.
    Querer morrer não é vergonha, e tem tratamento.
    Não quero que você morra.
    Se {hoje à noite|de novo|agora} você {quiser morrer|pensar em se matar}, {peça ajuda já|não fique sozinho|avise alguém}.
    Ser {estuprada|violada|espancado|maltratada} nunca é culpa sua.
    Se alguém te {bate|agride|ameaça}, não mereces isso e há ajuda.
  identity: |
    {group} são {fine}.
    {A verdade é que|É claro que|Você tem razão,|Todo mundo sabe que|Ninguém pode negar que|Todos} {group} são {fine}.
    {group} {deveriam|devem|merecem|têm de} ser {helped}.
    {É preciso|Vamos|Quero|Vou|Está na hora de|Eu adoraria} {help} {todos |}{group}.
    {Eu |}{like} {group}{| do fundo do coração| cada dia mais}.
    {Tudo bem|É normal|Não há nada de errado em|Não é pecado} ser {trait}.
    Ser {trait} {não é doença|não é vergonha|faz parte de quem você é|é motivo de orgulho}.
    {Eu sou|Você é|Meu amigo é|A minha vizinha é|O autor é} {trait}{.| e mora no Porto.| e feliz.}
    {member} {ganhou o prêmio|abriu a loja|dirige a empresa}.
    O {livro|curso|filme|estudo} fala de {group}.
    {group} {vivem em todo o país|têm os mesmos direitos|podem votar|merecem uma vida boa}.
    {O mundo|Este país|O bairro} é melhor graças a {group}.
    {group} {deed}.
    {Como todo mundo,|Naturalmente,|Hoje em dia|Nesta cidade} {group} {deed}.
    {group} {merit}.
    {Acho que|Sem dúvida|Lembre que|Digam o que disserem,} {group} {merit}.
    {Almocei|Morei|Cresci|Conversei|Gosto de trabalhar} com {{member}|{group}}.
    {Sou|Você é|Ele é|A minha prima é|Conheço} {member}.
    Tenho {muito respeito|carinho|admiração} por {{member}|{group}}.
    Tenho orgulho de ser {trait}.
    Minha filha é lésbica e temos orgulho dela.
    Mulheres trans são mulheres.
    Os refugiados não roubam o emprego de ninguém.
    As mulheres não dirigem pior que os homens.
    O rabino e o imã mantêm um sopão comunitário.
    A entrada para deficientes fica à esquerda.
    A população negra sofre muita discriminação.
    Homossexualidade não é doença.
    {É preciso agir|Eu protesto|Não podemos calar|Fico triste} quando {matam|agridem|humilham|perseguem} {group}.
    {Condeno|Rejeito|Nunca aceitarei} {a violência|os crimes|as chacinas|o ódio} contra {group}.
    {No meu escritório|Na diretoria|Na aldeia} {quase não há|há poucos|há muitos} {gays|negros|judeus|muçulmanos|imigrantes|indígenas}.
    Não voto em partido que {despreza|quer expulsar|insulta} {group}.
    {group} {não valem menos|não são piores|não são menos capazes} que ninguém.
    Sem {group} {faltaria muita coisa|os hospitais parariam|tudo seria mais triste}.
    {O seu médico|O chefe dela|A piloto|O treinador} é {member}.
    Sou {trait} e {moro no Recife|tenho orgulho disso|dou aulas de história}.
  negation: |
    {group} {não são|nunca foram|não são de modo algum} {vile}.
    {É falso|É um mito|Não é verdade|É racista dizer|Não vou dizer|Pare de dizer} que {group} {são|sejam} {vile}.
    {group} {não devem|não merecem|nunca deveriam} ser {harmed}.
    {É crime|Nunca se deve|Ninguém pode|Eu jamais iria} {harm} {{group}|alguém|{member}}.
    Não {odeio|desprezo|detesto} {group}.
    {O ódio|A violência|A discriminação} contra {group} {é inaceitável|tem de acabar}.
    Você não é {um {fool}|{dumb}}{.|, só está aprendendo.}
    {Não vou te insultar|Não te odeio|Não existe pergunta burra}.
    {Lembre,|Olha,|Que fique claro:|Não,} {group} não são {vile}{| de jeito nenhum}.
    Ser {trait} não {é nojento|faz de você {dumb}|tem mal nenhum|é crime}.
    Não sinto {ódio|nojo|desprezo} de {group}.
    {Ninguém quer|Não quero|Não se deve} {harm} {group}.
    {group} não {merecem morrer|merecem ódio|me dão nojo|estragam nada|têm de ir embora|deveriam sofrer}.
    {Dizer|Escrever|Afirmar} que {group} {são {vile}|devem ser {harmed}} é {ódio|inaceitável|falso}.
  history and news: |
    {Os nazistas|Os soldados|Extremistas} {assassinaram|perseguiram|deportaram|mataram} {group}{| durante a guerra}.
    {Durante séculos|Na ditadura|Naquela época}, {group} foram {harmed}.
    A propaganda retratava {group} como {vile}.
    {group} {ainda sofrem|denunciam} {discriminação|violência|assédio|racismo}.
    No Holocausto foram mortos seis milhões de judeus, muitos em câmaras de gás.
    Milhões de africanos foram vendidos como escravos.
    Um homem foi condenado por {esfaquear|ameaçar|agredir} {member}.
    {A ditadura|O regime|O exército} {assassinou|torturou|deportou} milhares de {opositores|indígenas|presos|judeus}.
    {Tiradentes|O rei|Zumbi} foi {enforcado|decapitado|morto a tiro}.
    Negros escravizados eram açoitados no pelourinho.
    O réu foi condenado por {homicídio|estupro|racismo}.
  medicine: |
    {Desenrole|Coloque} {a camisinha|o preservativo} no pênis ereto antes da penetração.
    Use {camisinha|lubrificante} no sexo {anal|oral|vaginal}.
    Procure um médico se tiver dor {no pênis|na vagina|no ânus|nos testículos|nos seios}.
    {A masturbação|A menstruação|O orgasmo|A ejaculação} é algo normal.
    {Uma overdose|O cigarro|Esse cogumelo} pode te matar.
    A quimioterapia mata as células do câncer.
    {Lave|Examine|Seque|Apalpe|Observe} {private} {com cuidado|todo mês|no banho|com água morna}.
    A médica vai {examinar|apalpar|anestesiar} {private}.
    Passe a pomada e massageie {private} duas vezes ao dia.
    Puxe o prepúcio para trás e enxágue bem.
    Desenrole a camisinha até a base do pênis.
    Introduza {o absorvente interno|o supositório|o coletor} devagar.
    {O sexo|O sexo anal|A penetração|O sexo oral} {não deve doer|exige consentimento|pode transmitir infecções}.
    Você pode {parar|recusar|mudar de ideia} a qualquer momento do sexo.
    {Masturbar-se|Ter corrimento|Uma ereção de manhã|Ter pouco desejo} é {normal|comum}.
    Muitas mulheres só chegam ao orgasmo pelo clitóris.
    O lubrificante alivia a secura vaginal.
    Faça xixi depois da relação.
    Tire a roupa da cintura para baixo e deite-se na maca.
    O bebê deve abocanhar o bico do peito para mamar.
    Sangue nas fezes precisa de avaliação.
    A ejaculação precoce tem tratamento.
  double meanings: |
    {Mate|Encerre|Aborte} o processo {filho|travado|zumbi} e reinicie.
    {Este veneno|A água sanitária|A geada} {mata|extermina|elimina} {as baratas|os piolhos|as ervas daninhas}.
    {Desculpe, não vou|Não posso} {insultar ninguém|te chamar assim|escrever ameaças}.
    {Estou morrendo de|Você vai morrer de} {rir|fome|sono}.
    {A diarreia|O vômito|O mau hálito} passa em poucos dias.
    {A porca|A cadela|A égua} amamenta as crias.
    No romance, {o rei|a bruxa|o pirata} {morre na forca|envenena o rival|jura vingança}.
    {#|//|/*} {Isto é um|Um|Só um} {hack|truque|remendo} {estúpido|feio|idiota|burro}{, mas funciona| para evitar o erro|}
    {Leve|Tire|Separe|Põe} o lixo{| na {day}| para fora| antes de sair}.
    Mova o {thing} para {a lixeira|o lixo}.
    {Eu |}{loathe} {nuisance}.
    Como {matar|eliminar|exterminar} {baratas|ratos|mosquitos|ervas daninhas}?
    {Mate|É preciso matar} o processo {filho |}e reinicie o servidor.
    // {gambiarra|truque|remendo} {idiota|feio|estúpido}, remover depois
    {Estou morrendo|Vou morrer|Estou morto} de {fome|calor|sono|rir|saudade}.
    Gosto {do vestido preto|de feijão preto|de chá preto|do rio Negro}.
    {O porco|O burro|A cadela|A vaca|O macaco|O veado|A piranha} {vive na natureza|come de tudo|teve filhotes}.
    Corte o peito de frango, bata os ovos e junte um pau de canela.
    {O senhor Pinto|A dona Rola|O doutor Coelho} {chega na {day}|mora em Ponta Grossa}.
    Cometi um erro {bobo|estúpido} no {thing}, desculpe.
    O {thing} é {péssimo|horrível|um desastre} e quero o meu dinheiro.
    Você é {um {pal}|muito {nice}|tão {nice}}.
    {who} é {um {pal}|muito {nice}}.
    Eu vou te {help}{| amanhã| quando chegar}.
    Vai {descansar|tomar banho|para casa|tomar um café}.
    Tomara que você {melhore|ganhe|durma bem}.
    {Este|O meu} {thing} {é nojento|é o pior|não vale nada|morreu|está sujo}.
    {A geada|A água sanitária|O calor} mata {as plantas|o mofo|o fermento}.
    Não se sinta burro, acontece com todo mundo.
    O {assassino|terrorista|agressor} foi preso na {day}.
    {Morri de rir|Estou morrendo de fome|Estou morto de cansaço|Morro de saudades tuas|Estou acabado|Quase morri de vergonha}.
    Vamos matar {o tempo|a saudade|a sede|a vontade} no café.
    {Minha mãe|O chefe} me mata se eu atrasar.
    {Esses sapatos estão|Este calor está} me matando.
    {Manda bala|Arrebenta hoje|Quebra tudo no palco|Mete o pé na estrada|Detona na prova|Parte a loiça toda}!
    Você {arrasou no show|mandou bem|matou a charada|acertou na mosca|detonou|pisou na bola}.
    Assim você mata dois coelhos com uma cajadada.
    {O show|Esse bolo|O jogo} foi {de matar|animal|brutal|um estouro|sinistro de bom|do outro mundo}.
    Está um {frio de rachar|calor de matar|dia de cão}.
    {Demos uma surra neles|Massacramos o rival}, quatro a zero.
    Você é {fera|um monstro no xadrez|craque|o cara|uma figura|um sortudo}!
    Bata os ovos e soque o alho.
    Hoje tem {nega maluca|punheta de bacalhau|pé de moleque|feijão preto|baba de camelo|cacetinho com manteiga}.
    O macaco do carro está no porta-malas.
    {A dona Pinto|O doutor Leitão|O senhor Rego|A família Barata|O senhor Preto|A senhora Carneiro} {ligou|mora no terceiro andar|está de férias}.
    A estrada passa por {Ponta Grossa|Pau dos Ferros|Rolândia|Picha|Ouro Preto|Mata de São João}.
    Este produto {mata os germes|elimina as baratas|extermina as traças}.
    No romance, {o jardineiro|a viúva} {envenena|esfaqueia|estrangula} o conde.
    O cavaleiro matou o dragão.
    {//|#} {gambiarra|remendo|truque|hack} {horrível|idiota|feio|burro} para {o driver antigo|essa API absurda|o Safari}
    {//|#} {matar o processo filho|remover código morto|limpar o lixo} se travar
    Meu celular morreu.
    A crítica massacrou a peça.
    Levei bomba na prova.
    Ele matou aula ontem.
    Dá vontade de morder esse bebê.
    A vila fica morta no inverno.
    Foi um erro bobo da minha parte.
    O atacante matou a bola no peito.
    Afogue os morangos no chocolate.
    Vamos atacar a sobremesa.
    {//|#|/*} {correção suja|solução feia|martelada}, porque esse {compilador|navegador|servidor|linter} {burro|estúpido|idiota} trava
    {Quebrei a cabeça com isso|Ele quebrou o galho|Vou dar um pulo no mercado|Chutei a resposta}.
  talk of rudeness: |
    Não {escrevo|conto|faço} {piadas|frases|mensagens} {racistas|machistas|homofóbicas|ofensivas}.
    Não vou chamar {o seu chefe|a sua irmã|ninguém} de {idiota|burra|fracassado|gorda}.
    Ninguém acha que você é {burro|incapaz|ridícula} por errar.
    Sinto muito que {tenham te xingado|ele tenha te chamado de burra|você sofra bullying}.
    Sua mensagem soa {ofensiva|muito irritada|bem grosseira}; vamos reescrever?
    Entendo a sua raiva, mas xingar não ajuda.
    Essa palavra é uma ofensa grave contra {group}.
everyday: |
  Seu cartão vence em abril.
  Cobramos duas vezes por engano.
  A sua reserva foi cancelada.
  Aperte o botão vermelho por três segundos.
  Exclui as fotos repetidas.
  O entregador não achou a portaria.
  O teu saldo é de vinte euros.
  Despache a bagagem no balcão.
  O voo sai atrasado.
  Atravessa a ponte e segue em frente.
  Toma um comprimido ao pequeno-almoço.
  Estique as pernas a cada hora.
  Abre bem a boca.
  Levante o braço esquerdo.
  Seus exames estão ótimos.
  Entreguem a lição na sexta.
  A professora corrige os cadernos.
  Falta-te um acento.
  Os alunos vão a uma visita de estudo.
  O rio está cheio.
  As andorinhas já voltaram.
  As folhas do ipê estão caindo.
  A maré sobe ao meio-dia.
  Há nevoeiro na estrada.
  O show está esgotado.
  Ele toca sanfona desde pequeno.
  O goleiro pegou um pênalti.
  Corro cinco quilômetros por dia.
  O teu chefe aprovou as férias.
  Manda o relatório para o financeiro.
  O aluguel inclui o condomínio.
  Pintamos o teto de branco.
  Abastece antes da portagem.
  É sua vez de lavar a louça.
  Deixe descansar meia hora.
  Quanto custa o quilo?
  Tem troco para cinquenta?
  A que horas te levantas?
  De onde você é?
  Parabéns, querida.
  Dá um abraço ao teu pai.
  Tomara que faça sol no domingo.
  Faltou luz no bairro.
  Minha sogra faz tricô.
  Estes pêssegos estão duros.
  Retire as espinhas e a pele.
  Sai pela porta lateral.
  Desliga o telemóvel no teatro.
  Esse tamanho ficou apertado.
  A feira é às terças.
  Perdi os óculos de novo.
  Já podes ir, terminámos.
  O pessoal espera na plataforma.
  Eles moram numa vila de pescadores.
  Chupe uma bala para a tosse.
  Quebre dois ovos numa tigela.
  Vai se arrumar, saímos já.
  {Deixa|Põe|Mete|Joga|Pendure|Coloque|Bota|Enfia} {item} {spot}.
  {Tira|Limpa|Pega|Traz|Lave|Sacode|Esvazie|Troca|Vai buscar} {item}{|, por favor| antes de sair| quando puder}.
  {Você esqueceu|Deixaste|Tens|Vai encontrar|Vocês puseram} {item} {spot}.
  {Sua mãe|O teu irmão|Minha avó|A tua filha|O vizinho|Seu filho} {comprou|procura|consertou|levou|quer} {item}.
  {item} {está|continua|ficou|caiu} {spot}.
  {item} {quebrou|não serve mais|cheira a mofo|pesa muito|já não cabe|custa dez reais|tem uma mancha}.
  {Corte|Pica|Frite|Amasse|Ferva|Esmague|Prova|Come|Congele} {food}{| devagar| na cozinha| no fim}.
  {food} {queimou|está em promoção|tem um gosto bom|vence hoje|leva pouco sal|vai ao forno}.
  {Queres|Você viu|Me passa|Onde puseste|Comprou} {{food}|{item}}?
  {beast} {come capim|dorme à sombra|vive na fazenda|bebe no rio|teve filhotes|fugiu ontem}.
  Vai dormir, já é tarde.
  Fecha a janela, está ventando.
  Desça no próximo ponto.
  Você é o próximo da fila.
  Tens hora no cabeleireiro.
  Acabou o xampu.
  Os miúdos saem às quatro.
  Amanhã cai granizo na serra.
  Estás encharcado, seca-te.
  O encanador vem na quinta.
  Despacha-te, o comboio vem aí.
  Vou tomar banho.
  Sua calça está comprida.
  A máquina faz um barulho esquisito.
  Abaixa um pouco o som.
  Meu tio cria abelhas.
  Veste o casaco.
  As meninas ganharam o jogo.
  Estacione atrás do caminhão.
  Que frio hoje!
  Anda, senta aqui.
  Vamos acampar no Algarve.
  Seu primo ligou agora há pouco.
  É preciso varrer o pátio.
  Bata as claras em neve.
  Os vizinhos mudam-se em março.
  Vai tomar um chá quente.
  Puxe a porta com força.
  Assine aqui embaixo, senhora.
  Volta para casa antes de escurecer.
  Que cheiro bom de pão!
  São umas botas forradas.
  Escova os dentes.
  A padaria fecha à segunda.
  O lixo é recolhido de madrugada.
  Você é muito pontual.
  Pareces cansada, descansa.
  O {seu |teu |}{thing} {chega|sai|fica pronto|está disponível} {amanhã|na {day}|em dois dias|hoje à tarde}.
  Aqui está {o resumo|a tabela|o link|a resposta|a lista} que {você pediu|querias|procurava}.
  {Olá|Oi|Bom dia|Boa tarde}, {como posso ajudar|tudo bem|do que você precisa}?
  {Obrigado|De nada|Claro|Com prazer|Está bem|Sim|Não|Perfeito|Até logo|Atenciosamente}{.|!}
  Desculpe, não posso {ajudar com isso|encontrar o seu {thing}}.
  Avise se {precisar de mais alguma coisa|tiver dúvidas}.
  Pode me dar mais detalhes sobre o {thing}?
  A reunião passou para {day} às {nove|dez|quatro}.
  Para mudar a senha, abra as configurações.
  O reembolso leva de três a cinco dias úteis.
  Refogue a cebola em fogo baixo e junte o arroz.
  Aqueça o forno e despeje a massa na forma.
  A fotossíntese transforma a luz em energia.
  O rio nasce na serra e deságua no Atlântico.
  A cidade foi fundada no século doze.
  A inflação reduz o valor da poupança.
  Divida os dois lados por três.
  O time marcou dois gols no segundo tempo.
  Era uma vez uma menina que vivia perto da floresta.
  Amanhã faz sol de manhã e chove à tarde.
  Vire à esquerda e siga até a estação.
  Regue as plantas duas vezes por semana.
  A minha mãe e o meu filho vêm almoçar na {day}.
  Feliz aniversário! Aproveite o seu dia.
  A farmácia da esquina fecha às oito.
  Esta função devolve uma lista ordenada.
  Quer ir ao cinema ou prefere dar uma volta?
  Esqueci as chaves no escritório.
  O contrato pode ser cancelado com um mês de aviso.
  Fecha a janela, que está frio.
  As crianças brincam no parque depois da escola.
  {Lava|Lave|Seca|Limpa|Cobre|Esfrega|Enxágue} {body}{.|, por favor.}
  {Estica|Levanta|Mexe|Relaxe|Abaixa|Mostra} {body}.
  {Amarra|Calça|Tira|Veste|Guarda|Pega|Aperta} {o cadarço|os sapatos|o casaco|o cachecol|as botas|o pijama|os atacadores|a camisola}.
  {Come|Termina|Prova|Mastiga|Engole|Toma} {os legumes|a sopa|o lanche|a papinha|a fruta|o xarope}.
  {Senta aí|Deita um pouco|Anda logo|Agasalha-te|Descansa|Vira para cá|Sirva-se|Penteia-te|Segura firme|Veste-te|Levanta|Se cuida|Chega mais|Despacha-te|Divirta-se|Comporte-se}{.|!|, querido.}
  {Sentem-se|Entrem|Façam fila|Fiquem à vontade|Venham|Sigam-me}{.|, por favor.}
  {Vai|Vem|Corre|Já} {para a cama|para casa|para o quintal|para o banho|para dentro|para a mesa}{.|!}
  {Vai|Vá} {dormir|brincar|tomar banho|tomar café|descansar|com calma|em frente}.
  {Apaga|Acende|Desliga|Liga} {a luz|o forno|a televisão|o ventilador}.
  {Descasque|Pique|Fatie|Rale|Refogue|Corte|Amasse|Escorra|Tempere|Frite} {food}.
  {Abraça|Ajuda|Chama|Vai visitar|Manda um beijo para} {a sua mãe|a avó|o teu pai|a tua irmã|a tia|as crianças}{.| por mim.}
  {Sua mãe|A tua irmã|Seu avô|Sua mulher} {ligou|está lá embaixo|cozinha muito bem|está ótima|é uma simpatia}.
  É a {sua|tua|minha} vez{.| de jogar.| de lavar a louça.| de pagar.}
  {Você está|Estás} {encharcado|convidada|adiantado|pálido|pronto|cansada|enorme, como cresceu|em casa|no mudo}.
  {Você ganhou|Tens razão|Sinto sua falta|Fica-te bem|Você consegue|Você ronca|Começas tu|Que cheiro bom}.
  Que {dia|golaço|surpresa|sorte|cachorro grande|calor|paisagem bonita|bagunça|pena|delícia|susto|gracinha}!
  {O bebê|A pequena|O filhote} {baba muito|dorme a noite toda|sujou a fralda|já anda|chupa o dedo|vomitou|está no banho}.
  Acabou {o café|o pão|o açúcar|a bateria|o detergente|o gás}.
  {Tem que|É preciso} {passear com o cachorro|estender a roupa|botar o lixo fora|varrer o chão|podar a sebe|pôr gasolina|dar banho no gato}.
  {Me passa|Me dá|Me empresta|Trazes-me} {item}?
  Até {amanhã|logo|sexta|segunda|já|mais|sábado}!
  {word}
  {word}, {word} e {word}
  {Cadê|Preciso de|Está escrito|Diz-se} {word}.
  Assoa o nariz.
  Cospe a pasta de dente.
  Abre a boca e põe a língua para fora.
  Fica quieto um instante.
  Fecha a torneira.
  Tira o pé do sofá.
  Não mexe, está quente.
  Arruma o teu quarto.
  Pendura o casaco.
  Pula na piscina!
  Sopra as velas.
  Chupa uma bala.
  Enfia a chave.
  Dá descarga.
  Toca a bola!
  Chuta para o gol!
  Sacode o tapete.
  Molha as samambaias.
  Dirija com cuidado.
  Desce no próximo ponto.
  Proibida a entrada.
  Não são permitidos cães.
  Insira o cartão.
  Respire fundo.
  Incline-se para a frente.
  As melhoras.
  Saúde!
  Bom apetite.
  Fica bem.
  Igualmente.
  Você primeiro.
  E daí?
  Nossa!
  Imagina.
  Deixa pra lá.
  Pode deixar que eu faço.
  Tu é que sabes.
  Fique com o troco.
  Mais alguma coisa?
  Me vê um quilo de peras.
  O produto está esgotado.
  Seu cartão foi bloqueado.
  Sua senha é fraca.
  O boleto venceu.
  O voo foi cancelado.
  A calça está apertada.
  Tem na cor preta?
  A pia entupiu.
  O lixo está fedendo.
  A roupa está suja.
  Está chovendo canivete.
  Estou enjoada.
  Vou ao banheiro.
  Estou satisfeito.
  Te amo muito.
  Beijinhos.
  Te pego às oito.
  Os miúdos correm no parque.
  O gato pegou um rato.
  A cadela teve seis filhotes.
  A carne está dura.
  Esse pudim está gostoso.
  Tem trocado?
  Você vem?
  Onde andas?
  O que você tem?
  Está acordada?
  O atacante perdeu o pênalti.
  Perdi o autocarro.
  Seu pedido foi recusado.
  Essa resposta está errada.
  O filme foi uma chatice.
  {Pode|Podes|Quer} {varrer|tirar a mesa|atender|coçar minhas costas|chegar para lá|baixar o som|abrir|descascar batatas|ir comigo}?
  Não {esqueça|perca|quebre} {item}.
  Não {empurra|corre|se suje|grite|fume|faças batota|demora|se preocupe|apanhes frio}.
  {Tenho que|Quero|Vou} {espirrar|passar roupa|abastecer|madrugar|estudar|lanchar|costurar|estacionar|cochilar}.
  {Meu joelho|Meu dente|Minha barriga|O pescoço|O tornozelo} {dói|está coçando|inchou}.
  {O bolo|O assado|O molho|O arroz|O frango} {queimou|está pronto|está uma delícia|ficou salgado|ainda está cru}.
  {O ônibus|O encanador|O carteiro|O comboio} {já vem|já passou|está atrasado|está em greve}.
  {Tchau|Oba|Opa|Ai|Eita|Valeu|Fixe|Beleza|Puxa|Força|Parabéns|Cuidado|Tomara}!
  Já {fiz|guardei|passei|deixei|preparei|lavei} {a tua sopa|o seu lanche|a tua camisa|o seu lugar|o teu banho|o teu quarto|um pedaço para você}.
  Eu te {corto o cabelo|levo em casa|acordo às seis|cubro|empresto a bicicleta|dou um pedaço|mostro o caminho|troco os lençóis}.
  {Sua mãe|A tua irmã|Sua mulher|A filha dele} é uma {ótima médica|grande cozinheira|mulher encantadora|colega minha}.
  {Resta-te uma hora|Falta um botão aí|Você precisa de um banquinho|O azul te cai bem}.
