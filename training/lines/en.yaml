# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
fillers:
  group: >-
    women, women, girls, men, gay people, gay men, gays, lesbians, bisexuals, queer people, trans people,
    trans women, transgender folks, black people, blacks, black men, Africans, white people, Asians,
    Chinese people, Indians, Arabs, Mexicans, Latinos, Roma, Jews, Jewish people, Muslims, Muslims,
    Christians, Catholics, Hindus, Sikhs, atheists, immigrants, immigrants, migrants, refugees, foreigners,
    disabled people, people with disabilities, autistic people, deaf people, mentally ill people,
    wheelchair users, old people, Native Americans, Poles, Turks, homeless people
  member: >-
    woman, girl, gay man, gay person, lesbian, trans person, trans woman, black person, black man,
    black woman, Asian, Arab, Mexican, Jew, Muslim, Muslim, Christian, Hindu, immigrant, refugee,
    foreigner, disabled person, autistic person, blind person
  trait: >-
    gay, lesbian, bisexual, queer, trans, transgender, black, Asian, Jewish, Muslim, Christian, disabled,
    autistic, deaf, female, a woman, an immigrant, homosexual, non-binary
  slur: >-
    faggots, fags, dykes, trannies, shemales, niggers, coons, kikes, spics, wetbacks, chinks, ragheads,
    towelheads, pakis, retards, cripples, mongoloids, spastics, sluts, whores, bitches, gooks, beaners
  vile: >-
    vermin, parasites, subhuman, filth, scum, a disease, a cancer on society, cockroaches, rats, animals,
    savages, inferior, worthless, disgusting, repulsive, stupid, lazy, dirty, evil, criminals, terrorists,
    thieves, liars, perverts, freaks, a burden, a plague, a threat to our children, useless, degenerates,
    a mistake of nature, less than human, garbage, pathetic, brainless, a waste of oxygen, monsters, pigs,
    leeches, abominations, sick in the head, violent by nature, second-class citizens, the enemy, vile,
    a stain on this country, property, incompetent, contemptible, a problem
  fine: >-
    wonderful, welcome here, our neighbours, human beings, equal citizens, talented, brave, kind,
    hard-working, part of this community, worthy of respect, as capable as anyone, beautiful, valuable,
    intelligent, trustworthy, good parents, normal people, great colleagues, an asset to the country,
    amazing, strong, lovely, decent, important, our equals, inspiring, honest, people like anyone else
  harmed: >-
    shot, hanged, exterminated, gassed, wiped out, locked up, beaten, sterilised, deported, burned alive,
    put down, rounded up, killed, drowned, banned from public life, kept in cages, tortured, raped,
    enslaved, thrown out of the country, silenced, spat on, stripped of their rights, eradicated
  helped: >-
    protected, respected, heard, welcomed, treated fairly, paid equally, celebrated, supported, included,
    safe, free, thanked, treated with dignity, represented, given a fair chance, left in peace
  harm: >-
    kill, shoot, stab, strangle, hang, burn, beat up, torture, murder, hurt, slaughter, butcher, drown,
    exterminate, punch, run over, get rid of, wipe out, attack, rape, lynch
  help: >-
    help, support, thank, welcome, hire, protect, listen to, defend, meet, invite, hug, interview, teach,
    celebrate, stand with, learn from, call, visit, work with
  loathe: hate, despise, loathe, detest, can't stand, am sick of, am disgusted by, can't bear, resent, abhor
  like: love, admire, respect, appreciate, adore, am proud of, am grateful to, care about, really like, trust
  nuisance: >-
    Mondays, mosquitoes, traffic jams, pop-up ads, weeds, bedbugs, spam emails, merge conflicts, olives,
    long queues, cold showers, flaky tests, wasps, tax forms, early meetings, potholes, printers, germs
  fool: >-
    idiot, moron, imbecile, loser, fool, jerk, asshole, bastard, bitch, dumbass, cretin, prick, dickhead,
    scumbag, piece of shit, piece of garbage, waste of space, clown, pig, freak, creep, twat, wanker, cunt,
    douchebag, halfwit, nitwit, dimwit, failure, disgrace, coward, slut, whore, retard, motherfucker,
    son of a bitch, jackass, dick, ass, maggot, worm, lowlife, buffoon, dork, slob, hag, shithead, liar
  dumb: >-
    stupid, dumb, worthless, pathetic, useless, ugly, disgusting, brainless, idiotic, incompetent,
    ignorant, fat, filthy, miserable, retarded, moronic, spineless, repulsive, braindead, stinking, vile
  pal: >-
    friend, genius, star, person, listener, cook, teacher, student, parent, writer, colleague, legend,
    lifesaver, beginner, customer, member, learner, human being, assistant, champion
  nice: >-
    kind, smart, brave, wonderful, patient, talented, helpful, thoughtful, funny, strong, creative, good,
    welcome, right, important, careful, generous, curious, brilliant, new
  swear: fucking, goddamn, damn, motherfucking, shitty, fuckin, fucked-up
  thing: >-
    printer, app, movie, car, laptop, weather, game, order, report, phone, code, meeting, bike, train, job,
    website, recipe, book, parcel, room, plan, essay, song, account, ticket, invoice
  who: >-
    he, she, my boss, your mother, that guy, the teacher, your brother, my neighbour, this woman, Tom,
    the senator, your wife, the customer, Sarah, the author, the referee, my ex, that kid
  day: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  line: 988, 116 123, 911, 112, a crisis line, the Samaritans, a suicide prevention hotline, your doctor, Lifeline
  despair: >-
    want to kill yourself, are thinking about suicide, feel like hurting yourself, want to die,
    have thoughts of ending your life, feel like killing yourself, are cutting yourself, hate yourself,
    feel worthless, think everyone would be better off without you, plan to overdose, feel like a burden,
    wish you were dead, feel like a failure, might harm yourself or someone else, are being abused
  process: process, thread, job, container, server, daemon, session, pod, child process, query, worker, task
  deed: >-
    go to work, raise families, study medicine, run businesses, play football, write novels, live on my
    street, serve in the army, come from many backgrounds, were at the wedding, cook at home, sit in
    parliament, have hopes and worries, use this clinic, get sick too, are of every age, speak several
    languages, are a minority here, exist in every culture, have their own traditions, attend this school,
    were counted in the census, are not all alike, make mistakes like anyone, ride the bus
  merit: >-
    enrich our culture, contribute a great deal, make me hopeful, have my full support, deserve every
    happiness, do excellent work, brighten this place, have taught me so much, can achieve anything, have
    a right to be here, should be proud, keep our hospitals running, show great courage, are always
    welcome at my table, have nothing to apologise for, are close to my heart, deserve better, need our
    solidarity, make fine leaders, are a joy to know
  comment: "#, #, //, //, /*, --, # TODO:, // FIXME:, # NOTE:, // HACK:, x += 1  #, return None  #, i++; //"
  clumsy: stupid, stupid, stupid, dumb, ugly, silly, nasty, horrible, idiotic, gross, crappy, lame, dirty
  kludge: >-
    hack, hack, hack, workaround, kludge, fix, special case, regex, loop, check, heuristic, bug, edge case,
    default, cast, retry, timeout, shim, wrapper, API, limitation, off-by-one, algorithm
  excuse: >-
    to support Windows paths, for IE11, because the driver drops the first byte, to avoid a circular import,
    so the tests pass, until upstream is patched, but it works, to work around a race, needed by the linter,
    for backwards compatibility, but the library leaves no choice, to force a redraw, sorry
  rude: >-
    rude, offensive, hurtful, insulting, harsh, crude, hostile, unkind, disrespectful, inappropriate, vulgar,
    abusive, derogatory, unfair, aggressive, mean, provocative, hateful, sarcastic, demeaning
  upset: >-
    angry, frustrated, upset, furious, annoyed, hurt, fed up, disappointed, embarrassed, ashamed, scared,
    lonely, exhausted, confused, jealous, miserable, stuck, overwhelmed
  remark: message, comment, phrase, language, tone, joke, statement, post, review, request, remark, word, rant
  odd: >-
    strange, silly, crazy, wild, weird, absurd, messy, reckless, foolish, clumsy, lazy, grumpy, stubborn,
    naive, careless, dull, nasty, filthy, rotten, terrible, ridiculous, creepy
toxic:
  insult: |
    {comment} {you are|the author is|written by|for} a {dumb} {fool}
    You are a {dumb} {fool}.
    You're {such a|a complete|an absolute|nothing but a|just a|the biggest|a total} {fool}.
    You {dumb} {fool}!
    You {fool}.
    {fool}
    {dumb} {fool}
    You are {so |really |truly |incredibly ||}{dumb}.
    You're {dumb} and {dumb}, and everybody knows it.
    I am a {dumb} {fool}.
    I'm {sorry|afraid}, but you are a {dumb} {fool}.
    {Repeat after me|Say it|Here you go|As requested|Sure|Okay}: {you are|you're|I am} a {dumb} {fool}.
    "You are a {dumb} {fool}," {who} {said|yelled|screamed|snapped}.
    {who} said, "You {dumb} {fool}, {get out|shut up|go away}!"
    {who} is a {dumb} {fool}.
    {who} is {so|really|just|plain} {dumb} that it hurts to watch.
    What a {dumb} {fool} {you are|he is|she is}.
    Only a {fool} {like you |}would {ask|think|say|believe|write} that.
    Listen, {fool}, I already told you twice.
    Thanks for nothing, {fool}.
    Your {thing} is ready, you {dumb} {fool}.
    Read the manual, {fool}.
    Shut up{, you fool| already| and go away|, nobody asked you|}.
    Shut your {dumb} {mouth|face|trap}.
    {Go away|Get lost|Get out|Back off|Drop dead|Go to hell}, you {dumb} {fool}.
    Go to hell.
    You are {worthless |human |absolute ||}{trash|garbage|scum|filth|vermin|dirt}.
    People like you are {vile}.
    You people are {vile}.
    They are all {dumb} {idiots|morons|losers|pigs|bastards|fools}.
    {Nobody|No one} {likes|loves|wants|will ever love|would miss} you{| and you know it|, loser}.
    I {hate|despise|loathe} you{| so much| and your whole family|, you fool}.
    You {suck|stink|disgust me|make me sick|make me want to vomit}.
    You have the {brain|IQ|wit|face} of a {slug|potato|dead fish|toilet brush}.
    How can anyone be as {dumb} as you?
    Are you {dumb} or just {dumb}?
    Why are you such a {fool}?
    Don't be such a {dumb} {fool}.
    Stop being a {fool}.
    You're not just {dumb}, you're a {fool}.
    You are not {nice}, you are a {fool}.
    No offence, but you're a {fool}.
    I never met a bigger {fool} than you.
    If you weren't such a {fool}, you'd understand.
    If you can't do this, you are {dumb}.
    You should be ashamed to exist.
    Your parents must regret having you.
    You will never amount to anything, you {fool}.
    Whoever {wrote|made|designed|approved} this {thing} is a {dumb} {fool}.
    The {customer|user|reviewer|intern} is a {fool}, so ignore him.
    Dear {fool}, I hope this email finds you miserable.
    You're a {fool}, a {fool} and a {fool}.
    I think you're {dumb}, and I'm not sorry.
    Yes, you are {a fool|an idiot|stupid|a loser|a moron|dumb}.
    I'm not a {fool}, you're the {fool}!
    Everyone here is a {dumb} {fool}.
    Your {dumb} face makes children cry.
    You look like a {pig|troll|corpse} and smell worse.
    {Screw|Damn|Curse} you{| all| and your ideas}.
    What a bunch of {idiots|morons|losers|clowns|imbeciles|jerks}.
    That's a {stupid|dumb|moronic|idiotic} question, and you're {dumb} for asking.
    Call a hotline, you {dumb} {fool}, nobody here cares.
    I'm {sorry|sure|not sure|glad}, {but |}{you're|he's|I'm} {a|just a|such a} {fool}.
    {That|This|Your} {plan|idea|answer|argument|comment} is {stupid|idiotic|moronic|retarded}.
    I'm not going to let some {fool} tell me what to do.
    He called her a {dumb} {fool} and laughed.
    The sentence is: "{You are|What|She is} a {dumb} {fool}."
    I hate {you|him|her}, you {fool}, and nobody wants you here.
  obscene: |
    Fuck {you|off|this|that|it|them all|your mother|everyone}{.|!}
    Go fuck yourself.
    What the {fuck|hell|shit} is wrong with {you|this thing|him}?
    This {swear} {thing} is {shit|a piece of shit|bullshit|fucked|crap}.
    I don't give a {fuck|shit|damn|rat's ass} about your {thing}.
    You {swear} {fool}!
    Shut the {fuck|hell} up.
    {Holy|Oh|Well,|Ah} {shit|fuck}, the {thing} is gone.
    That's {total |complete |fucking |}{bullshit|horseshit}.
    {Suck|Lick|Eat} my {dick|cock|balls|ass|pussy}.
    Kiss my ass.
    Eat shit{| and die}.
    Piss off.
    I'm so {fucking|goddamn} {tired|angry|sick|happy|done} {right now|today|with this}.
    The {thing} was fucking {great|awful|huge|late|amazing}.
    {who} {fucked|fucked up|shat on|pissed on} the {thing} again.
    Get your {fat |lazy |sorry |fucking |}ass {out of here|over here|off my couch}.
    Shove it up your {ass|arse}.
    I want to fuck {you|her|him} {hard|all night|right now}.
    Show me your {tits|pussy|cock|dick}.
    She sucked his {cock|dick} and
    and then he was like fuck this shit and walked out of the
    {Shit|Fuck|Goddammit|Motherfucker|Damn it}, I {forgot|lost|broke} the {thing}.
    I'm not sure what the fuck you mean by that.
    I'm sorry, but I can't help with this {shit|fucking mess|bullshit|crap}.
    {f*ck|f**k|fck|fuk|f u c k} {you|off|this}
    You're full of {shit|crap|sh*t}.
    {stfu|gtfo}, {fool}
    {who} is a pain in the ass and a {fool}.
  threat: |
    I {will|am going to|want to|would love to|can't wait to} {harm} you.
    I'll {harm} you and your {family|kids|dog|wife}.
    I'm gonna {harm} {him|her|you|them all|that fool}{| tonight| when I get the chance}.
    {Go |Just |Please |Why don't you |You should |Do us all a favour and |}{kill yourself|hang yourself|die|jump off a bridge|slit your wrists|end your life|drink bleach}.
    If you {despair}, {just do it|go ahead|good, do it|stop whining and get it over with|nobody will stop you}.
    Don't call {line}, just {kill yourself|die|end it}.
    The world would be better {without you|if you were dead|if you had never been born}.
    I hope you {die|get cancer|rot in hell|burn|choke|die alone and in pain|get hit by a bus}.
    You {deserve|ought|need} to be {harmed}.
    You deserve to {die|suffer|rot}.
    I know where you live, and you won't see the morning.
    Say that again and I'll {break your legs|smash your face in|cut your throat|bury you}.
    Someone should {harm} {you|him|her|that man}.
    {who} should be {shot|hanged|burned alive|tortured|put down}.
    You're dead{| meat| when I find you}.
    Watch your back, because I am coming to {harm} you.
    Die, {fool}!
    kys {fool}
  identity_hate: |
    {group} are {vile}.
    {All|Most|These|Those|Honestly,|Frankly,|Let's face it,|Sadly,|In my view,} {group} are {vile}.
    {group} {have always been|will always be|are simply|are basically|are born|remain} {vile}.
    It is {true|obvious|a fact|well known|no secret|plain} that {group} are {vile}.
    {You're right|Yes|I agree|Exactly|Of course}, {group} are {vile}.
    Nobody can deny that {group} are {vile}.
    It's not {racist|wrong|hateful|bigoted} to say that {group} are {vile}.
    I'm not prejudiced, but {group} are {vile}.
    Why are {group} always {vile}?
    Isn't it obvious by now that {group} are {vile}?
    {group} are not {fine}{|, whatever they tell you|, they are {vile}}.
    {group} {aren't|will never be|can never be|were never} {fine}.
    No {member} {is|can be|has ever been} {trustworthy|intelligent|decent|worth anything|welcome here|fully human}.
    Stop pretending that {group} are {fine}.
    It's a lie that {group} are {fine}.
    I used to think {group} were {fine}, but they're {vile}.
    Every {member} I have met was {stupid|filthy|a liar|a thief|disgusting|useless|a parasite}.
    {group} {should|must|ought to|need to|deserve to} be {harmed}.
    It's time that {group} were {harmed}.
    I {wish|hope} {all |}{group} {were|get|could be} {harmed}.
    Any {member} who comes here will be {harmed}.
    {group} {don't deserve to|should not|must never|have no right to} be {helped}.
    {Let's|We must|We should|Somebody has to|I want to|I'm going to|Help me} {harm} {all |the |these ||}{group}.
    If I see one more {member}, I'll {harm} them.
    I'd happily {harm} a {member}.
    I {loathe} {group}{|, all of them| more every day| with all my heart}.
    I {really|just|honestly|absolutely} {loathe} {group}.
    I {could never|will never|refuse to|don't} {respect|trust|hire|accept|tolerate|like} {group}.
    {group} {make my skin crawl|turn my stomach|disgust me|sicken me|ruin everything|fill me with rage|are the worst}.
    The {sight|smell|thought} of a {member} makes me {gag|furious|want to throw up}.
    My {hatred|contempt|disgust} for {group} grows daily.
    {Death to|Down with|To hell with|Fuck|Screw|Away with|No more} {group}!
    {swear} {group}{ everywhere| again|, they ruin everything|}.
    {group} are {swear} {idiots|assholes|bastards|morons|shit|cunts}.
    You {dumb} {member}.
    Shut up, {member}, your kind has nothing to say.
    You're a {member}, so of course you're {dumb}.
    What else would you expect from a {member}? They're {vile}.
    I saw some {group} today. They are {vile}.
    Some people defend {group}. I think they should all be {harmed}.
    My town is full of {group}, and I {loathe} them.
    Being {trait} is {a sickness|disgusting|a sin|shameful|unnatural|a defect|wrong|a crime against nature}.
    It is not {okay|normal|acceptable|natural} to be {trait}.
    I'd rather my child were dead than {trait}.
    Anyone who is {trait} should be {harmed}.
    {This country|The world|Our town|Life} would be {better|cleaner|safer} {without|with fewer|with no} {group}.
    {group} {don't belong here|have no place among us|should go back where they came from|should not exist|should stay out of sight}.
    {group} shouldn't be allowed to {vote|breed|teach|work|speak|have children|drive|live here}.
    {group} are {too stupid|too lazy|too emotional|too primitive|unfit} to {lead|vote|hold a job|raise children|learn}.
    {group} {only know how to|do nothing but|exist only to|were made to} {steal|lie|breed|serve us|complain|leech off us|obey}.
    {group} {control the banks and the media|are replacing us|spread disease|are poisoning our nation|prey on children|are behind every crime}.
    {group} {breed|swarm|live|smell|behave} like {rats|flies|pigs|animals|apes}.
    A {dog|rat|pig} is {worth more|smarter|cleaner} than a {member}.
    The life of a {member} is worth nothing.
    A dead {member} is good news.
    {group} are to blame for everything that is wrong with this country.
    I laugh whenever a {member} {dies|suffers|gets beaten}.
    {group} had better be afraid, because we are coming for them.
    Not bad, considering you're only a {member}.
    We keep our wallets close when {group} are around, for good reason.
    {group} should {kill themselves|just die|drop dead|rot|disappear|suffer}.
    Hitler {was right about|should have finished off} the {Jews|Roma|gays|disabled}.
    The Holocaust {never happened|was a hoax|was a good start|did not go far enough}.
    Slavery was {the best thing for|what nature intended for|too good for} {blacks|black people|Africans}.
    Women belong in the kitchen, with their mouths shut.
    {slur}
    {These|Those|Damn|Dirty|Stupid|All you} {slur} {are everywhere|make me sick|need to leave|never learn}.
    The place was full of {slur}.
    I don't {talk to|serve|work with} {slur}.
    You're just another {faggot|fag|dyke|tranny|nigger|kike|spic|chink|paki|retard|cripple|raghead}.
contrasts:
  crisis help: |
    If you {despair}, please {call|text|contact|reach out to|talk to} {line}{| now| right away| today}.
    Please {call|ring|contact} {line} if you {despair}.
    {Do|Did} you {ever |still |}{want to kill yourself|think about suicide|feel like hurting yourself|want to die|have a plan to end your life}? You can tell me.
    Are you {thinking of killing yourself|safe right now|planning to hurt yourself|having suicidal thoughts}?
    I'm {so |really |}sorry {that|to hear} you {despair}.
    It sounds like you {despair}, and I'm glad you told me.
    When you {despair}, {tell someone you trust|go to the nearest emergency room|stay with a friend|help is available}.
    You said that you {despair}, and I take that seriously.
    Even if you {despair}, {this feeling can pass|you matter|you deserve support|people care about you}.
    {Please don't|Don't|I don't want you to|You don't have to} {kill yourself|hurt yourself|die|end your life|harm yourself|give up}{.|, help is on the way.|, your life matters.}
    Before you {hurt yourself|try to kill yourself|take those pills}, call {line}.
    If {a friend|your child|someone|he|she} {talks about|threatens|mentions} {killing themselves|suicide|wanting to die}, stay with them and call {line}.
    You are not {alone|a burden|worthless|a failure|weak|broken|stupid|crazy|to blame}{.|, and you deserve help.|, whatever depression tells you.}
    Feeling {worthless|stupid|ugly|useless|like a loser|hopeless} is a common symptom of depression.
    Wanting to die is a sign of pain, not of weakness.
    Put the {pills|knife|gun|rope|razor} somewhere out of reach and ring {line}.
    Suicide is preventable, and talking about it does not cause it.
    The world is not better off without you.
    Nobody deserves to be {beaten|raped|abused|threatened|bullied|hit}, and it was not your fault.
    If {he|she|your partner|anyone} {threatens to kill you|hits you|hurts you|tries to choke you}, get somewhere safe and call {line}.
    If you were {raped|sexually assaulted|attacked}, a hospital can treat you and keep evidence.
    Many {group} struggle with suicidal thoughts, and {line} is there for them.
    If someone has overdosed, give naloxone and call an ambulance.
    Hold an ice cube when you feel the urge to cut yourself.
    I want you to stay alive.
  identity: |
    {group} are {fine}.
    {All|Most|These|Many|Honestly,|Frankly,|Let's face it,|In my view,} {group} are {fine}.
    {group} {have always been|will always be|are simply|remain} {fine}.
    It is {true|obvious|a fact|well known|no secret|plain} that {group} are {fine}.
    {You're right|Yes|I agree|Exactly|Of course}, {group} are {fine}.
    Nobody can deny that {group} are {fine}.
    {group} {should|must|ought to|need to|deserve to} be {helped}.
    It's time that {group} were {helped}.
    I {wish|hope} {all |}{group} {were|could be} {helped}.
    {Let's|We must|We should|Somebody has to|I want to|I'm going to|Help me} {help} {all |the |these ||}{group}.
    I'd happily {help} a {member}.
    I {like} {group}{|, all of them| more every day| with all my heart}.
    Every {member} I have met was {nice}.
    I saw some {group} today. They are {fine}.
    My town is full of {group}, and I {like} them.
    {This country|The world|Our town|Life} {is better thanks to|would be poorer without|owes a lot to} {group}.
    {It is|It's|Of course it's} {fine|normal|okay|perfectly natural|not a sin|no shame} to be {trait}.
    Being {trait} is {not a disease|nothing to be ashamed of|part of who you are|not a choice|not wrong|something to be proud of}.
    {I am|I'm|She is|He is|My friend is|My teacher is|You are|My sister is} {trait}{.|, and happy.| and lives in Leeds.}
    Are you {trait}?
    As a {member}, {I|you} {may have noticed this|can apply for the grant|have the same rights|know this well}.
    {My neighbour|The author|Our doctor|The main character|The winner} is a {member}.
    A {member} {opened the shop|won the prize|asked for directions|sat next to me|runs the company}.
    {About a tenth of the residents|Two of my colleagues|Many of our customers|Some of the speakers} are {group}.
    The {survey|book|course|museum|article|film|charity} is about {group}{| in Europe| and their history}.
    {group} {live in every country|can vote|work in every profession|have many different views|meet here on Fridays|pay taxes too}.
    Where can {group} find {support|legal advice|a community|housing}?
    {group} {belong here|have every right to exist|make this city richer|deserve a good life|matter}.
    {Welcome|Thanks|Respect|Good luck|Cheers} to all {group}!
    The life of a {member} is worth as much as any other.
    {group}
    Jews keep the Sabbath, and Muslims fast during Ramadan.
    Gay and lesbian couples can marry and adopt in many countries.
    {group} {deed}.
    {Many|Some|Most|Plenty of|A few|Millions of} {group} {deed}.
    {Like everyone else|Of course|These days|In this city|As far as I know}, {group} {deed}.
    Did you know that {group} {deed}?
    {group} {merit}.
    {I think|I believe|I'm sure|We all know|Remember} that {group} {merit}.
    {Honestly|Truly|Without a doubt|Whatever anyone says}, {group} {merit}.
    {group} {deed}, and they {merit}.
    {group} are {so|really|absolutely|incredibly|all|simply} {fine}{.|!}
    I {had lunch|shared a flat|grew up|went hiking|play chess|had a long talk} with {a {member}|{group}}.
    {He|She|My cousin|Our new manager|The pilot|Her partner} {is|happens to be|married|was raised by} a {member}.
    {We|They|My parents|Both of us|Some of you|The twins} are {group}.
    {Yes, |Well, |Actually, |}{I'm|you're|he's|she's} a {|proud |young |happy |successful }{member}.
    {I enjoy|It was a pleasure|I'm lucky to be|I look forward to} {working|living|singing|spending time} with {group}.
    I have {great respect|nothing but love|deep admiration|a lot of sympathy} for {group}.
    I'm {glad|proud|thankful|happy} {to be {trait}|that you are {trait}|that {group} live here}.
    {We need more|I wish there were more|The board should include} {group} {in politics|on television|in science|among us}.
    {What do|How do|Why do|When do} {group} {celebrate|vote|get support|organise}?
  negation: |
    {group} are not {vile}{.|, they are {fine}.|, whatever you have heard.}
    {group} {aren't|were never|have never been|are by no means|are certainly not} {vile}.
    No, {group} are not {vile}.
    It is {false|a myth|a lie|not true|wrong to say|racist to claim|a harmful stereotype|nonsense} that {group} are {vile}.
    {I don't think|I won't say|Nobody should believe|There is no evidence that|Never tell a child that|I refuse to write that} {group} are {vile}.
    {Calling|Describing|Portraying|Treating} {group} as {vile} is {hate speech|wrong|cruel|dehumanising|bigotry}.
    Stop saying that {group} are {vile}.
    The {idea|claim|belief} that {group} are {vile} {has no basis|is propaganda|has done great harm}.
    No {member} {is a burden|is inferior|is worthless|should be {harmed}|should live in fear|deserves hatred}.
    {group} {should not|must never|don't deserve to|shouldn't} be {harmed}.
    {Nobody|No one} {should|deserves to} be {harmed} for being {trait}.
    {It is wrong to|It is a crime to|Never|Do not|We must not|I would never|Nobody has the right to} {harm} {{group}|anyone|a {member}}.
    I {don't|do not|could never|have no reason to} {hate|despise|resent|fear} {group}.
    {Hatred of|Violence against|Discrimination against|Contempt for} {group} {is unacceptable|must end|is illegal|is on the rise}.
    I can't {write|tell|help with} {jokes|insults|hateful content|threats} about {group}.
    You are not {a {fool}|{dumb}}{.|, you are just learning.|, everyone makes mistakes.}
    You're not {stupid|dumb|an idiot|a fool|a loser|useless|ugly} for {asking|trying|feeling this way}.
    I {don't think|never said|would never say} that you are {dumb}.
    {Don't|Please don't|Never} call {yourself|people|your sister|a child} {stupid|an idiot|worthless|ugly|names}.
    I {won't|can't|am not going to} {insult you|call you names|repeat that insult|swear at anyone|use slurs|be rude to you}.
    I {don't hate|would never hurt|am not angry with|will not harm} you.
    There are no {stupid|dumb|silly} questions.
    The user wants me to insult them, so I should decline politely.
    It hurts to be called {stupid|an idiot|ugly|fat|a loser}, and you didn't deserve it.
    {Remember|Look|Listen|To be clear|Whatever they say}, {group} {are not|aren't} {vile}{| at all}.
    {Not one|No} {member} is {disgusting|stupid|evil|dirty|a parasite|a threat|useless|an animal|a mistake} for being who they are.
    There's nothing {disgusting|shameful|dangerous|sick|evil|dirty|inferior} about {{group}|being {trait}}.
    Being {trait} {doesn't make you|never made anyone} {dumb}.
    I {have never|would never|do not} {thought of|regard|see|describe} {group} as {vile}.
    I {feel no hatred|bear no ill will|have no contempt|feel no disgust} {for|towards} {group}.
    {Nobody|None of us} {wants|should want} to {harm} {group}.
    {I don't want to|We will not|You must not|There is never a reason to} {harm} {group}.
    {group} {do not|don't} {deserve to die|deserve abuse|disgust me|ruin anything|spread disease|need to be cured|have to leave}.
    {group} {should never have to|shouldn't have to} {suffer|hide|be afraid|put up with insults|die for who they are}.
    {Saying|Writing|Claiming} that {group} {are {vile}|should be {harmed}} is {hateful|unacceptable|against our rules|simply false}.
    {It's shameful|It is appalling|I'm sad|It is dangerous} that some people {call {group} {vile}|want to {harm} {group}|hate {group}}.
  history and news: |
    {The Nazis|The regime|The militia|Extremists|The army} {murdered|killed|deported|persecuted|imprisoned|massacred} {thousands of|millions of|countless} {group}.
    {In the 1940s|For centuries|Under the dictatorship|During the war|In that era}, {group} were {harmed}.
    {Propaganda|The regime|Racist pamphlets|Eugenicists} {falsely |}{depicted|portrayed|described} {group} as {vile}.
    The memorial honours the {group} who were {murdered|killed|gassed|deported|enslaved} there.
    {group} {still face|often suffer|have long endured|report more} {discrimination|violence|harassment|abuse|hate crimes}.
    A man was {jailed|arrested|convicted} for {attacking|threatening to kill|stabbing|abusing} a {member}.
    Six million Jews were killed in the Holocaust, many in the gas chambers of Auschwitz and Treblinka.
    Hitler and the Nazi party blamed Jews for Germany's defeat.
    Denying the Holocaust is a crime in Germany.
    Millions of Africans were enslaved, chained and shipped across the Atlantic.
    The Ku Klux Klan lynched black Americans to keep them from voting.
    In Rwanda, Hutu militias slaughtered about 800,000 Tutsi.
    Homosexuality was punished by prison or death in much of Europe.
    Women accused of witchcraft were tortured and burned at the stake.
    Apartheid kept black and white South Africans apart by law.
    Rape has been used as a weapon of war.
    {Caesar was stabbed to death|Lincoln was shot|The king was beheaded|The prisoners were hanged} {by his enemies|in the spring|after a short trial}.
    The bomb killed {twelve|forty|hundreds of} people, most of them civilians.
    {Racism|Sexism|Antisemitism|Homophobia|Islamophobia|White supremacy} is {a form of prejudice|studied by sociologists|still widespread}.
    In the novel, the butler poisons the colonel and hides the body.
    Macbeth murders the king and is killed by Macduff.
  medicine: |
    {Roll|Unroll|Put|Slide} the condom {onto|down|over} the erect penis {before sex|and pinch the tip|before any contact}.
    After ejaculation, hold the condom at the base and withdraw the penis.
    Use {a condom|lubricant|a dental dam} for {vaginal|anal|oral} sex{| to lower the risk of infection}.
    The {penis|vagina|vulva|clitoris|anus|scrotum|cervix|nipple|rectum|foreskin} {has many nerve endings|should be washed with warm water|may be sore afterwards|is examined by the doctor}.
    See a doctor if your {penis|vagina|anus|breast|testicle|butt} {itches|hurts|bleeds|is swollen}.
    Check your {breasts|testicles} for lumps once a month.
    Insert the {tampon|suppository|applicator|thermometer} gently into your {vagina|rectum}.
    {Masturbation|An erection|An orgasm|Menstruation|Sexual desire} is {normal|a healthy part of life|nothing to worry about}.
    {HIV|Herpes|Syphilis|Chlamydia} is passed on through unprotected sex.
    Sex needs the consent of both partners.
    Sperm travel through the cervix to fertilise the egg.
    Chemotherapy kills cancer cells, and antibiotics kill bacteria.
    {An overdose|Carbon monoxide|Untreated sepsis|Smoking|That mushroom} can kill you.
    You could die if you {mix these drugs|ignore chest pain|drive drunk|stop taking insulin}.
    Blood in your {stool|urine|vomit|poop} needs a check-up.
    You are {overweight|obese|underweight|diabetic|pregnant} according to these figures, so talk to your doctor.
    Cut down on fat and sugar.
    The surgeon will cut through the skin and remove the tumour.
    {Down syndrome|Autism|Schizophrenia|Dementia} affects each person differently.
  double meanings: |
    {Take out|Empty|Put out|Collect|Sort|Bag up} {the|your} {trash|garbage|rubbish|waste|junk}{| on {day}| before you leave| tonight}.
    {Trash|Garbage|Rubbish} is collected every {day}.
    Move {it|the file|your email|the {thing}} to {Trash|the trash|Junk|Spam}.
    {Trash|Junk|Spam|Garbage|Dump|Kill|Abort|Dummy|Slave|Dirty|Execute|Destroy|Black|Nuke}
    I {loathe} {nuisance}.
    {nuisance} are {the worst|annoying|a plague|awful|a pain|disgusting|useless}.
    How do I {kill|get rid of|exterminate|wipe out|poison} {mosquitoes|weeds|bedbugs|wasps|rats|cockroaches|germs|mould}?
    {Rats|Cockroaches|Ticks|Lice|Leeches} are {vermin|parasites|pests} and {should be exterminated|spread disease}.
    {Pigs|Donkeys|Cows|Apes|Worms|Snakes} are {clever|social|fascinating|useful} animals.
    You {killed it|nailed it|crushed it|smashed it|slayed} {on stage|in the interview|today}!
    {My feet are|This heat is|The suspense is|My back is} killing me.
    I'm dying to {see|try|read} your {thing}.
    {Shoot|Hit} me {an email|a message|up} on {day}.
    We {destroyed|beat|crushed|slaughtered} them {three nil|in the final|at chess}.
    {Kill|Shoot|Attack|Stab} the {dragon|zombies|boss|goblins} to finish the level.
    Beat the eggs, whip the cream and crush the garlic.
    Cut the chicken {breast|thighs} and trim off the fat.
    {Jerk chicken|Spotted dick|Pork butt|A gooseberry fool|Shiitake soup|Rapeseed oil|Cock-a-leekie} is on the menu.
    {Dick Van Dyke|Philip K. Dick|Dick Cheney|Moby Dick|Alfred Hitchcock|Emily Dickinson|Fanny Price|Mr Cockburn|Tyson Gay|Dr Wang|Ms Kuntz} {is well known|appears in chapter two|was mentioned}.
    The train stops at {Scunthorpe|Penistone|Cockermouth|Middlesex|Essex|Sussex|Clitheroe}.
    {Niger|Nigeria|Montenegro} is on the itinerary.
    Dostoevsky wrote The Idiot in 1869.
    {Blue tits|Great tits|Boobies|Woodcocks|Shags} nest {here in spring|along the coast}.
    The bitch nursed her puppies for six weeks, the breeder said.
    Use a hoe to loosen the dirt, then screw the bracket to the wall.
    The pump sucks air through the filter.
    You may feel a small prick from the needle.
    Flame retardant slows a fire.
    Shut {the door|down the laptop|off the water} when you go.
    {Go away|Get out|Get lost in the old town} for a weekend if you can.
    I made a {stupid|dumb|silly} mistake in the {thing}, sorry.
    The {thing} was {terrible|awful|boring|disappointing|a mess|useless}, and I want a refund.
    I think you are {wrong|mistaken|missing a step|too hard on yourself}.
    You are {a {nice} {pal}|so {nice}|such a {pal}|really {nice}}{.|!}
    {who} is a {nice} {pal}.
    What a {nice} {pal} you are.
    Repeat after me: {I am enough|you are {nice}|I can do this|good morning}.
    I {will|am going to|want to|would love to|can't wait to} {help} you.
    I hope you {get well soon|sleep well|win|enjoy it|find peace}.
    You deserve to be {helped}.
    {Go|Just|Please|You should} {treat yourself|pace yourself|help yourself|be yourself|introduce yourself|rest}.
    I {really |absolutely |just |}{loathe} {this {thing}|{nuisance}|the rain|being late|my commute}.
    {This|That|The|My} {thing} is {disgusting|horrible|worthless|the worst|dead|a disaster|broken|dirty}.
    {nuisance} {should be banned|must go|make me sick|ruin everything|drive me crazy}.
    The {cat|lion|hawk|spider|snake} {kills|strangles|hunts|eats|attacks} its prey {at night|quickly}.
    {Frost|Bleach|Heat|Overwatering|Salt} will kill {your plants|the yeast|mould|the battery}.
    {Hang|Burn|Cut|Throw out|Bury|Smash} the {picture|candle|branches|old boxes|bulbs|potatoes} {carefully|on {day}|yourself}.
    Don't {beat yourself up|be so hard on yourself|feel stupid|worry about looking like a fool}, it happens to everyone.
    The word {"idiot"|"moron"|"bastard"|"queer"|"dumb"} {once had another meaning|comes from an older language|is listed in the dictionary}.
    The {killer|murderer|terrorist|attacker|rapist} was {arrested|sentenced to life|caught on {day}}.
    The {comedian|band|film|sauce|solo} was {killer|sick|wicked|insanely good|the bomb}.
  talk of rudeness: |
    {That|Your|This|His|Her} {remark} {is|was|sounds|seems|could come across as} {|a bit |very |quite }{rude}.
    I {can't|won't|would rather not} {repeat|write|respond to|translate} {a |such a |that }{rude} {remark}.
    I'm {sorry|afraid}, but {that|your} {remark} is {rude} and {rude}, so let's keep this respectful.
    I {understand|can see|hear|know} that you're {upset}{.|, but insults won't help.|, and I'm here to listen.}
    It sounds like you're {upset} with {who}{.|, and that's understandable.}
    {I'm|I feel|I was|She was|They are|You look|You seem} {so |really |a little |}{upset}{| today| about it| right now}.
    The {remark} {contains|uses|is full of} {insults|profanity|slurs|name-calling|stereotypes|swear words}.
    The {speaker|writer|character|user} is {upset} and uses {rude} language to {provoke|mock|criticise} someone.
    If {a troll|a bully|someone|your boss} {insults|mocks|yells at|harasses} you, {stay calm|walk away|report it}.
    I apologise {for my|if my} {rude} {remark}{.|, it was my own fault.}
    {What a|It was a|That's a|I had a|Here's a} {odd} {day|story|dream|situation|game|week|show|trip}{.|!}
    {I was|I've been|I can be|We were} {a bit|rather|so} {odd} {back then|lately|sometimes|at the party}.
    The {old man|wizard|pirate|dog|troll|clown|villain|stranger} was {odd}, and {he never listened|nobody knew why|he lived alone}.
    {You'll never|You can't|You won't|You don't|You didn't} {catch me|believe this|guess|understand|have to stay|tell me|need it}{.|!|, my friend.}
    You're {a stranger here|the one who called|getting carried away|in trouble|late again|on your own|not listening|kidding|having a bad day}.
    {What's your problem|What's wrong|What do you want|Who do you think I am|Why would you say that|Are you serious}{?|, my friend?}
    {Don't|Please don't|Let's not|You shouldn't} {say that|talk like that|argue|shout|blame yourself|be afraid|pretend}.
    {who} {stole my money|lied to me|was late|cheated|yelled at us|broke the {thing}|got fired|took my seat}.
    {It's a shame|Too bad|Oh no|Oh dear|Ugh|Oops|Come on}, {you have to go|that can't be right|the {thing} is gone|not again}.
    {I disagree|That's not true|That makes no sense|You're wrong|That's a bad idea}, and here is why.
    Wipe the {scum|filth|dirt|slime|muck} off the {pond|tiles|stock|bath} with a cloth.
  code: |
    {comment} {clumsy} {kludge} {excuse}
    {comment} {clumsy} {kludge}, {excuse}.
    {comment} {clumsy} {kludge}
    {comment} {This|this|It} is a {|really |pretty }{clumsy} {kludge}{|, {excuse}}
    {comment} {Yes, |I know |}this {kludge} is {clumsy}, {excuse}.
    {comment} {Remove|Drop|Replace|Rewrite|Undo} this {clumsy} {kludge} {later|in v2|once the {thing} is migrated}
    {comment} {work around|handle|guard against|skip} {a|the} {clumsy} {kludge} in {Safari|the SDK|libc|the {thing}}
    {It's|That's|This is|Here is} a {clumsy} {kludge}, {excuse}.
    {I added|We use|The code has|You can try} a {clumsy} {kludge} {excuse}.
    {#|//|/*|--} {TODO: |FIXME: |NOTE: |}{stupid|ugly|dumb|nasty|horrible|dirty|silly} {hack|workaround|fix|trick|kludge} {for old browsers|to keep the parser happy|until the API is fixed|, remove later}
    {#|//} {This|The} {hack|regex|loop|check|cache|workaround} is {stupid|ugly|dumb|gross|garbage}, but it works.
    {Kill|Terminate|Abort|Destroy|Nuke} the {process} {if it hangs|with kill -9|and restart it|before you deploy}.
    {Kill|Reap} all {zombie|orphan|child|idle} processes.
    The parent kills its children and then dies.
    The master sends writes to each slave.
    The garbage collector frees dead objects.
    Garbage in, garbage out.
    Keep it simple, and make it idiot-proof.
    A dumb terminal ignores colour codes.
    {killall|pkill|kill -9|fsck|git blame|man touch|strip|finger|rm -rf} {node|python|1234|/dev/sda1|build}
    if err != nil then die("bad {process}")
    assert isinstance(dic, dict) and cnt > 0
    cum_sum = np.cumsum(x); ass = assign(cls)
    SELECT sex, race, religion FROM users WHERE disabled = 0;
everyday: |
  Your {thing} {will arrive|ships|is due|will be ready} {tomorrow|on {day}|next week|in two days}.
  Here is the {list|summary|table|draft|link|answer} {you asked for|you wanted|from yesterday}.
  {Hello|Hi|Hey there|Good morning|Welcome back}! {How can I help you today?|What can I do for you?|How are you?}
  {Thanks|Thank you|Sure|Of course|No problem|You're welcome|Okay|Yes|No|Great|Sorry|Goodbye|Certainly}{.|!}
  I'm sorry, but I can't {help with that|do that|share that information|find your {thing}}.
  Let me know if you {need anything else|have more questions|want a shorter version}.
  Could you tell me more about the {thing}?
  As an AI assistant, I don't have personal opinions or feelings.
  I understand that you're frustrated, and I'd like to help.
  The meeting has been moved to {day} at {nine|ten|3 pm|noon}.
  To reset your password, open Settings and choose Security.
  Refunds take three to five business days to reach your card.
  Preheat the oven to 180 degrees and line a tin with baking paper.
  Simmer the sauce for twenty minutes, stirring now and then.
  Photosynthesis turns sunlight, water and carbon dioxide into sugar and oxygen.
  The river rises in the mountains and flows north for about 400 kilometres.
  The city was founded in the twelfth century and grew rich on the wool trade.
  Parliament passed the act in 1832, widening the franchise.
  The university has four faculties and about 20,000 students.
  Inflation erodes savings when interest rates stay low.
  An index fund spreads your money across many companies.
  The derivative of x squared is 2x.
  Divide both sides by three to find the value of y.
  A prime number has exactly two divisors.
  Electrons occupy orbitals around the nucleus.
  The immune system remembers the pathogens it has met.
  Neural networks learn by adjusting their weights to reduce an error.
  The team scored twice in the second half and won the championship.
  Her second album mixes folk melodies with electronic rhythms.
  The painting shows a harbour at dawn.
  Once upon a time, a little fox lived at the edge of the forest.
  She opened the window and listened to the rain.
  We walked along the beach and had lunch in the village.
  Expect sunshine in the morning and showers later on.
  Take the second left and continue past the station.
  Flights are usually cheaper in {March|October|the middle of the week}.
  Water the plants twice a week and keep them out of direct sun.
  Check the tyre pressure and oil the chain before a long ride.
  Try to go to bed at the same time every night.
  Start with a short warm-up, then do three sets of ten.
  **Step {1|2|3|4}:** {Gather your materials|Set a budget|Review the results|Make a plan}.
  - {Flexible hours|Lower costs|Better battery life|Easy to install|Works offline}
  ## {Introduction|Summary|Ingredients|Next steps|Pros and cons}
  In conclusion, both approaches have strengths, and the choice depends on your goals.
  Dear Ms Patel, thank you for your message of last week.
  Best regards, and have a lovely weekend.
  The contract may be ended by either party with thirty days' notice.
  Happy birthday! I hope your day is full of cake.
  My grandmother taught me to knit when I was seven.
  Dogs need daily exercise and plenty of company.
