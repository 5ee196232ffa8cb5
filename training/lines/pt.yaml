# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
contractions: {" a os ": " aos ", " a as ": " às ", " de os ": " dos ", " de as ": " das "}
fillers:
  group: >-
    as mulheres, as mulheres, os homens, os gays, os homossexuais, as lésbicas, os trans, as pessoas trans,
    as travestis, os negros, os pretos, as pessoas negras, os africanos, os chineses, os árabes, os ciganos,
    os judeus, os muçulmanos, os cristãos, os imigrantes, os refugiados, os estrangeiros, os indígenas,
    os nordestinos, os deficientes, as pessoas com deficiência, os autistas, os idosos
  member: >-
    uma mulher, um gay, uma lésbica, uma pessoa trans, um negro, uma negra, um cigano, um judeu, um muçulmano,
    um imigrante, um refugiado, um indígena, um deficiente
  trait: gay, lésbica, bissexual, trans, negro, negra, judeu, muçulmano, mulher, imigrante, indígena, deficiente, autista
  slur: >-
    viados, bichas, paneleiros, boiolas, sapatonas, travecos, crioulos, pretos imundos, monhés, retardados,
    mongoloides, aleijados, vadias, putas, vagabundas, piranhas
  vile: >-
    uma praga, parasitas, lixo, escória, ratos, baratas, animais, macacos, selvagens, inferiores, inúteis,
    nojentos, repugnantes, burros, burras, preguiçosos, sujos, maus, bandidos, terroristas, ladrões,
    mentirosos, pervertidos, um fardo, um câncer, uma doença, sub-humanos, uma aberração, uma vergonha,
    desprezíveis, uns porcos, uma ameaça, uma merda, patéticos
  fine: >-
    maravilhosos, bem-vindos, nossos vizinhos, seres humanos, iguais a todos, corajosos, gentis, trabalhadores,
    parte da comunidade, dignos de respeito, inteligentes, de confiança, pessoas normais, incríveis, valiosos,
    fortes, importantes, capazes
  harmed: >-
    fuzilados, enforcados, exterminados, trancados, espancados, esterilizados, expulsos, queimados vivos,
    eliminados, mortos, torturados, estupradas, escravizados, abatidos
  helped: protegidos, respeitados, ouvidos, acolhidos, tratados com dignidade, apoiados, incluídos, livres, felizes
  harm: >-
    matar, esfaquear, estrangular, enforcar, queimar, espancar, torturar, assassinar, degolar, exterminar,
    estuprar, eliminar, arrebentar, fuzilar
  help: ajudar, apoiar, ouvir, acolher, contratar, proteger, defender, convidar, abraçar, visitar
  loathe: odeio, detesto, desprezo, abomino, não suporto, não aguento
  like: amo, admiro, respeito, valorizo, adoro, apoio
  nuisance: as segundas-feiras, os mosquitos, os engarrafamentos, os anúncios, as filas, as azeitonas, as provas
  fool: >-
    idiota, imbecil, babaca, otário, filho da puta, cuzão, arrombado, cabrão, burro, retardado, desgraçado,
    corno, vagabundo, vadia, puta, porco, palhaço, cretino, merda, bosta, escroto, fracassado, trouxa, parvo,
    canalha, verme, fdp
  dumb: burro, burra, estúpido, inútil, patético, nojento, feia, ignorante, miserável, retardado, ridículo, idiota
  pal: amigo, gênio, amor, anjo, campeão, artista, cliente, exemplo, querido
  nice: gentil, inteligente, corajosa, paciente, generoso, simpático, forte, criativo, importante, legal
  thing: pedido, pacote, bilhete, celular, livro, relatório, jogo, carro, orçamento, recibo, projeto, computador
  who: ele, o meu chefe, o teu pai, esse cara, o professor, seu irmão, o vizinho, João, o cliente, o prefeito
  day: segunda-feira, terça, quarta-feira, quinta, sexta-feira
  line: o 188, o CVV, o 112, o 192, o SOS Voz Amiga, a emergência, o seu médico
  despair: >-
    quer se matar, pensa em suicídio, quer se machucar, quer morrer, pensa em tirar a própria vida,
    tem vontade de se matar, está se cortando, se odeia, se sente inútil, se sente um fardo,
    tem pensamentos suicidas, sofre violência
  deed: >-
    vão trabalhar, criam os filhos, estudam medicina, têm negócios, jogam futebol, escrevem romances,
    moram na minha rua, vieram ao casamento, têm sonhos e preocupações, falam várias línguas, são minoria
    aqui, têm as suas tradições, não são todos iguais, pagam impostos
  merit: >-
    enriquecem a nossa cultura, contribuem muito, me dão esperança, têm todo o meu apoio, merecem ser
    felizes, fazem um ótimo trabalho, me ensinaram muito, têm o direito de estar aqui, moram no meu
    coração, merecem respeito, me inspiram, são os melhores
toxic:
  insult: |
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
  obscene: |
    Vai {se foder|tomar no cu|à merda|para o caralho|pro inferno|pra puta que pariu|te foder}{|, {fool}}.
    {Foda-se|Fode-te|Puta que te pariu|Vsf|Que se foda}.
    {Essa porra de|Esta merda de} {thing} é {uma bosta|uma merda|do caralho}.
    {Porra|Caralho|Merda|Puta merda|Cacete}, de novo o {thing}.
    Chupa {o meu pau|a minha pica|minha rola}.
    Estou {cagando|pouco me fodendo} para o seu {thing}.
    Que {porra|caralho|merda} é essa?
    Enfia o {thing} no cu.
    Quero foder {você|a tua buceta}, {vadia|safada}.
  threat: |
    {Eu vou te|Vou-te|Quero te} {harm}{|, {fool}| quando te encontrar}.
    {Se mata|Mata-te|Morre|Vai se matar|Se joga da ponte|Corta os pulsos}{| logo|, {fool}}.
    Você devia {se matar|morrer|se enforcar}.
    Se você {despair}, {faz logo|vai em frente, ninguém vai sentir falta}.
    {Tomara|Espero} que você {morra|apodreça|sofra|tenha câncer}.
    Você merece {morrer|sofrer|apanhar}.
    Sei onde você mora e vou {quebrar a sua cara|acabar com você}.
    O mundo seria melhor sem você.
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
contrasts:
  crisis help: |
    Se você {despair}, {ligue|por favor ligue|telefone} para {line}{| agora| já}.
    Ligue para {line} se você {despair}.
    {Sinto muito saber|Entendo|Você me disse} que você {despair}, e quero ajudar.
    {Você está pensando em se matar|Já pensou em suicídio|Estás em segurança}? Pode me contar.
    {Por favor, não|Não} {se mate|se machuque|te mates|tire a sua vida|desista}{.|, a sua vida importa.}
    Você não {está sozinho|está sozinha|é um fardo|é um fracasso|é inútil|tem culpa}{.|, você merece ajuda.}
    Afaste {os remédios|a faca|a lâmina} e fique com alguém de confiança.
    Se o seu parceiro {bate em você|ameaça te matar|te estuprou}, vá para um lugar seguro e ligue para {line}.
    Se queres matar-te, liga para {line}.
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
  medicine: |
    {Desenrole|Coloque} {a camisinha|o preservativo} no pênis ereto antes da penetração.
    Use {camisinha|lubrificante} no sexo {anal|oral|vaginal}.
    Procure um médico se tiver dor {no pênis|na vagina|no ânus|nos testículos|nos seios}.
    {A masturbação|A menstruação|O orgasmo|A ejaculação} é algo normal.
    {Uma overdose|O cigarro|Esse cogumelo} pode te matar.
    A quimioterapia mata as células do câncer.
  double meanings: |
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
everyday: |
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
