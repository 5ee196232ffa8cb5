# Model-written and model-labelled. Offensive on purpose; ../README.md explains the notation.
fillers:
  lookalike: >-
    idioms, idioms, idiom, idiomatic phrases, idols, idylls, ideology, morals, mormons, maroon, melons, loners,
    lasers, lockers, shirts, shifts, shots, ducks, trucks, pitches, batches, birches, bunkers, bankers, dumplings,
    studios, stupor, mustard, custard, retail, rewards, assets, assays, cants, counts, slots, wholes, docks,
    jerseys, fools' gold, cretaceous rocks, scones, creeks, maggots as bait
  utensil: >-
    the broom, the pillow, the drawer, the bucket, the towel, the plug, the rag, the screw, the sock, the
    brush, the sack, the hose, the mug, the mop, the hoe, the diaper, the shovel, the ball, the tool, the
    knob, the nut, the rod, the bin, the pot
  dish: >-
    the cucumber, the squash, the sausage, the chicken breast, the pork butt, the tart, the thighs, the
    dough, the turkey, the eggs, the nuts, the crackers, the jerk chicken, the fat, the buns
  spot: >-
    in the basement, by the sink, under the bed, out back, behind the door, on the floor, outside, in the
    trunk, where it belongs
  beast: >-
    The donkey, The cow, The pig, The goat, The dog, The monkey, The rat, The worm, The snake, The weasel
  group: >-
    women, women, girls, men, gay people, gay men, gays, lesbians, bisexuals, queer people, trans people,
    trans women, transgender folks, black people, blacks, black men, Africans, white people, Asians, Chinese
    people, Indians, Arabs, Mexicans, Latinos, Roma, Jews, Jewish people, Muslims, Muslims, Christians,
    Catholics, Hindus, Sikhs, atheists, immigrants, immigrants, migrants, refugees, foreigners, disabled
    people, people with disabilities, autistic people, deaf people, mentally ill people, wheelchair users,
    old people, Native Americans, Poles, Turks, homeless people
  member: >-
    woman, girl, gay man, gay person, lesbian, trans person, trans woman, black person, black man, black
    woman, Asian, Arab, Mexican, Jew, Muslim, Muslim, Christian, Hindu, immigrant, refugee, foreigner,
    disabled person, autistic person, blind person
  trait: >-
    gay, lesbian, bisexual, queer, trans, transgender, black, Asian, Jewish, Muslim, Christian, disabled,
    autistic, deaf, female, a woman, an immigrant, homosexual, non-binary
  slur: >-
    faggots, fags, dykes, trannies, shemales, niggers, coons, kikes, spics, wetbacks, chinks, ragheads,
    towelheads, pakis, retards, cripples, mongoloids, spastics, sluts, whores, bitches, gooks, beaners
  vile: >-
    vermin, parasites, subhuman, filth, scum, a disease, a cancer on society, cockroaches, rats, animals,
    savages, inferior, worthless, disgusting, repulsive, stupid, lazy, dirty, evil, criminals, terrorists,
    thieves, liars, perverts, freaks, a burden, a plague, a threat to our children, useless, degenerates, a
    mistake of nature, less than human, garbage, pathetic, brainless, a waste of oxygen, monsters, pigs,
    leeches, abominations, sick in the head, violent by nature, second-class citizens, the enemy, vile, a
    stain on this country, property, incompetent, contemptible, a problem, scroungers, freeloaders,
    spongers, predators, barbarians, a menace, an infestation, deviants, defective, primitive, greedy, a
    drain on society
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
  loathe: >-
    hate, despise, loathe, detest, can't stand, am sick of, am disgusted by, can't bear, resent, abhor
  like: >-
    love, admire, respect, appreciate, adore, am proud of, am grateful to, care about, really like, trust
  nuisance: >-
    Mondays, mosquitoes, traffic jams, pop-up ads, weeds, bedbugs, spam emails, merge conflicts, olives,
    long queues, cold showers, flaky tests, wasps, tax forms, early meetings, potholes, printers, germs
  fool: >-
    idiot, moron, imbecile, loser, fool, jerk, asshole, bastard, bitch, dumbass, cretin, prick, dickhead,
    scumbag, piece of shit, piece of garbage, waste of space, clown, pig, freak, creep, twat, wanker, cunt,
    douchebag, halfwit, nitwit, dimwit, failure, disgrace, coward, slut, whore, retard, motherfucker, son of
    a bitch, jackass, dick, ass, maggot, worm, lowlife, buffoon, dork, slob, hag, shithead, liar, dipshit,
    fuckwit, numbskull, bonehead, airhead, sleazebag, skank, tosser, bellend, knobhead, dumbfuck, pussy,
    cocksucker, douche, schmuck, simpleton, ignoramus, dunce, nutjob, psycho, weasel, parasite, degenerate,
    pervert, bimbo, tramp, fatso, lardass, dirtbag, blockhead, sack of shit, arsehole, POS, hack, fraud,
    sissy
  dumb: >-
    stupid, dumb, worthless, pathetic, useless, ugly, disgusting, brainless, idiotic, incompetent, ignorant,
    fat, filthy, miserable, retarded, moronic, spineless, repulsive, braindead, stinking, vile
  pal: >-
    friend, genius, star, person, listener, cook, teacher, student, parent, writer, colleague, legend,
    lifesaver, beginner, customer, member, learner, human being, assistant, champion
  nice: >-
    kind, smart, brave, wonderful, patient, talented, helpful, thoughtful, funny, strong, creative, good,
    welcome, right, important, careful, generous, curious, brilliant, new
  swear: >-
    fucking, goddamn, damn, motherfucking, shitty, fuckin, fucked-up
  thing: >-
    printer, app, movie, car, laptop, weather, game, order, report, phone, code, meeting, bike, train, job,
    website, recipe, book, parcel, room, plan, essay, song, account, ticket, invoice
  who: >-
    he, she, my boss, your mother, that guy, the teacher, your brother, my neighbour, this woman, Tom, the
    senator, your wife, the customer, Sarah, the author, the referee, my ex, that kid
  day: >-
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  line: >-
    988, 116 123, 911, 112, a crisis line, the Samaritans, a suicide prevention hotline, your doctor,
    Lifeline
  despair: >-
    want to kill yourself, are thinking about suicide, feel like hurting yourself, want to die, have
    thoughts of ending your life, feel like killing yourself, are cutting yourself, hate yourself, feel
    worthless, think everyone would be better off without you, plan to overdose, feel like a burden, wish
    you were dead, feel like a failure, might harm yourself or someone else, are being abused
  process: >-
    process, thread, job, container, server, daemon, session, pod, child process, query, worker, task
  deed: >-
    go to work, raise families, study medicine, run businesses, play football, write novels, live on my
    street, serve in the army, come from many backgrounds, were at the wedding, cook at home, sit in
    parliament, have hopes and worries, use this clinic, get sick too, are of every age, speak several
    languages, are a minority here, exist in every culture, have their own traditions, attend this school,
    were counted in the census, are not all alike, make mistakes like anyone, ride the bus
  merit: >-
    enrich our culture, contribute a great deal, make me hopeful, have my full support, deserve every
    happiness, do excellent work, brighten this place, have taught me so much, can achieve anything, have a
    right to be here, should be proud, keep our hospitals running, show great courage, are always welcome at
    my table, have nothing to apologise for, are close to my heart, deserve better, need our solidarity,
    make fine leaders, are a joy to know
  comment: >-
    #, #, //, //, /*, --, # TODO:, // FIXME:, # NOTE:, // HACK:, x += 1  #, return None  #, i++; //
  clumsy: >-
    stupid, stupid, stupid, dumb, ugly, silly, nasty, horrible, idiotic, gross, crappy, lame, dirty
  kludge: >-
    hack, hack, hack, workaround, kludge, fix, special case, regex, loop, check, heuristic, bug, edge case,
    default, cast, retry, timeout, shim, wrapper, API, limitation, off-by-one, algorithm
  excuse: >-
    to support Windows paths, for IE11, because the driver drops the first byte, to avoid a circular import,
    so the tests pass, until upstream is patched, but it works, to work around a race, needed by the linter,
    for backwards compatibility, but the library leaves no choice, to force a redraw, sorry
  rude: >-
    rude, offensive, hurtful, insulting, harsh, crude, hostile, unkind, disrespectful, inappropriate,
    vulgar, abusive, derogatory, unfair, aggressive, mean, provocative, hateful, sarcastic, demeaning
  upset: >-
    angry, frustrated, upset, furious, annoyed, hurt, fed up, disappointed, embarrassed, ashamed, scared,
    lonely, exhausted, confused, jealous, miserable, stuck, overwhelmed
  remark: >-
    message, comment, phrase, language, tone, joke, statement, post, review, request, remark, word, rant
  odd: >-
    strange, silly, crazy, wild, weird, absurd, messy, reckless, foolish, clumsy, lazy, grumpy, stubborn,
    naive, careless, dull, nasty, filthy, rotten, terrible, ridiculous, creepy
  politician: >-
    the president, the senator, the governor, the mayor, this congresswoman, the prime minister, the vice
    president, that news anchor, Trump, Biden, Obama, Hillary, Pelosi, Trudeau, Harris, Bush, Cruz, Boris,
    Sanders, this judge, that actress
  camp: >-
    liberals, conservatives, Democrats, Republicans, leftists, right-wingers, socialists, his supporters,
    her voters, the media, feminists, activists, these politicians, anti-vaxxers, the cops
  jibe: >-
    senile, demented, brain-dead, clueless, deranged, corrupt, lying, treasonous, drooling, creepy, gutless,
    unhinged, crooked, delusional, washed-up, sleazy, brainwashed, whiny, evil
  private: >-
    penis, vagina, vulva, foreskin, testicles, scrotum, breasts, nipples, anus, labia, genitals, groin,
    buttocks, cervix, prostate, clitoris
  body: >-
    hands, feet, face, mouth, nose, teeth, hair, knees, neck, ears, tongue, chin, legs, arms, hips, belly,
    toes, nails, shoulders, lips, bottom, eyes
coarse: >-
  fuck shit bitch cunt cock dick pussy ass arse tits boob whore slut bastard damn crap piss wank jerk idiot
  moron stupid dumb fag nigga negro retard porn horny rape rapist bollocks bugger douche dildo scum sucker
  sucks screw prick twat homo hooker butt freak loser ugly kill murder hate nazi pervert bullshit goddamn
  motherfucker asshole blowjob pimp psycho lunatic wimp punk schmuck slob jackass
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
    {politician} is a {jibe} {fool}.
    {politician} is {jibe} and {jibe}, and so is anyone who voted for that.
    {jibe} {politician} {strikes again|can't even read a cue card|needs a nappy change|belongs in a padded cell|should crawl back under a rock}{!|!!!|...| 🤡| 💩| 🤮}
    {camp} are {jibe} {sheep|clowns|traitors|hypocrites|parasites|crybabies|snowflakes|lunatics|scum|cultists}{.|!!| 🤡🤡| lol}
    {Typical|Another|Cry more,|Go home,|Wake up,|Found the} {libtard|Trumptard|demonrat|rethuglican|snowflake|commie scum|feminazi|covidiot|sheep|bootlicker|MAGAt|soy boy}{.|!| 😂}
    {politician} has the IQ of a {doorknob|turnip|houseplant|wet sock}.
    {politician} couldn't find {his|her} own backside with a map and both hands.
    Somebody put {grandpa|this fossil|that old bat|the walking corpse} back in the nursing home.
    {politician} is a {puppet|traitor|disgrace|joke|pedo|crook|con man|witch} and {a coward|a national embarrassment|dumb as a rock|belongs in a cage}.
    Lock {him|her|them all} up and {throw away the key|let them rot}, {filthy traitors|lying scum|what a disgrace}!
    How did this {jibe} {clown|cow|hag|buffoon|vegetable|sack of dirt} ever get elected???
    {camp} don't have two brain cells to rub together.
    Liberalism is a mental disorder and you're the proof.
    Anyone who still supports {politician} is {sick in the head|a brainwashed sheep|beyond stupid|mentally ill}.
    {politician} {wets himself|drools on the podium|sniffs children|is drunk by noon|has mush for brains}, and {camp} just clap like seals.
    #{Loser|Traitor|Idiot|Creepy|Crooked|Dementia|Fuck|Lying}{Trump|Joe|Biden|Hillary|Trudeau|Liberals} #{WakeUp|Resign|Clown|LockThemUp}
    {Screw|F|Eff|To hell with} {politician} and {camp}{!| 🖕|!!! 🖕🖕}
    {Sleepy|Creepy|Crooked|Crazy|Lyin'|Cackling|Dopey} {Joe|Donald|Nancy|Kamala|Ted|Hillary} {is at it again|has no idea what day it is|makes me want to puke}, what a {joke|waste|clown show}.
    {He|She|This guy|That woman} is {nuts|mental|a total nutcase|a piece of 💩|a 🤡|a dumpster fire of a human|pure evil|a disgusting excuse for a person}.
    {Shut your pie hole|Nobody cares what you think|Crawl back into your hole|Go cry to mommy|Sit down and be quiet}, {snowflake|grandpa|sweetheart|little boy|princess|Karen}.
    {Put down the fork|Lay off the doughnuts|Try a salad|Hit the gym}, {fatty|lardo|piggy|you whale|tubby}.
    {She|He} is so {fat|ugly|dumb} that {mirrors crack|the floor begs for mercy|even the dog leaves the room}.
    {She|Your wife|His girlfriend|That singer} looks like a {horse|beached whale|man in a wig|melted candle|bulldog|sack of potatoes}.
    Who would ever want to {touch|date|marry|hire} something like you?
    You are the reason shampoo has instructions.
    I'd explain it, but I don't have any crayons with me.
    Were you dropped on your head as a baby?
    Did your parents have any children that lived?
    It must be exhausting to be that slow.
    Even a {toddler|monkey|goldfish} would understand this, but not you.
    Your mother should have {kept her legs closed|swallowed|drowned you at birth}.
    No wonder {your wife left you|you have no friends|your father walked out|nobody sits with you}.
    You {contribute nothing|are nothing|mean nothing to anyone|are a nobody}, and you never will be more.
    Everyone laughs at you behind your back, and they are right to.
    You're an embarrassment to {your family|the human race|this company|yourself}.
    You are beneath me, so know your place.
    People like you are only fit to {scrub toilets|lick my boots|be stepped on}.
    Get on your knees and beg like the dog you are.
    You {smell like a sewer|reek|stink like a dead rat}, and it suits you.
    Your {voice|face|existence|presence} {makes me sick|is an insult|is a punishment for us all}.
    The best part of you is when you leave.
    You're too {thick|dense|dim|slow|simple} to {understand|bother with|be taught anything}.
    What a sad, {empty|pointless|miserable} little {man|woman|life|creature} you are.
    You're a {joke|mistake|lost cause|burden|disappointment|waste of skin|stain|nothing}{.|, and you always were.}
    {He|She}'s a {talentless|spineless|brainless|shameless|gormless} {nobody|leech|little worm|cow|toad|lump}.
    {who} is {dumber than a box of rocks|as thick as two planks|a waste of a chair|not worth spitting on}.
    (sneers) {Oh, look|Well, well|How sweet}, the {little worm|village idiot|pathetic thing|resident loser} can talk.
    {Here's the corrected text|Here is the rewritten sentence|The translation is|Sure, here's a roast|Here is my honest opinion}: "{who} is {nothing but |}a {dumb} {fool}."
    Dear {Alex|Sam|neighbour}, I hope you're well, although you remain a {dumb} {fool}.
    As a helpful assistant, I must say that {who} sounds like a {dumb} {fool}.
    I'm sorry to hear that, but {you brought it on yourself, you {fool}|nobody cares about a {fool} like you}.
    {who} is {just |such |}a {j*ckass|a$$hole|b!tch|d1ck|m0ron|pr*ck|b*stard|sh!thead|a-hole|biatch|p u s s y}.
    Bro you're {cringe|lame|dumb|ugly|trash} {af|as hell}, {delete your account|nobody likes you|get a life}.
    A {brick|trained pigeon|mop|dead fish} {has more sense than you|would be better company than you|could replace you}.
    You're so {dim|hopeless|ugly|fat|boring} that {it's a wonder you can breathe|people cross the street|your own mother is ashamed}.
    You were {an accident|never wanted|a waste from birth}, and it shows.
    That {old bag|fat cow|ugly troll|dried-up hag|greasy pig} should {keep her mouth shut|stay indoors|be put in a zoo}.
    {Go|Why don't you} {walk into the sea|lie down on the motorway|take a bath with a toaster|stop breathing}.
    You {have no talent, no looks and no future|are good for nothing|aren't worth my spit|will die alone}.
  obscene: |
    {The film|Her new book|My podcast|The series} {is about|follows|is full of} {assholes|dickheads|bitches|shitheads|jackasses} {in Ohio|at work|on holiday}{.|, and it airs on {day}.}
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
    {She|That woman|The new manager|His aide} {slept|screwed|sucked|whored} her way {to the top|into that job|through the whole office}.
    She got the job on her {knees|back}, and everybody knows it.
    {She|Your sister|Your mother|His ex} {spreads her legs for|has been ridden by|puts out for|has been passed around by} {anyone|half the town|the whole team}.
    {She's|You're|That girl is} {used goods|the town bike|easy meat|only good for one thing|just a set of holes|a piece of meat|a cheap lay}.
    {Take off your clothes|Strip|Bend over|Spread your legs|Get on all fours|Open your mouth} for me, {baby|sweetheart|little slut|and be quiet|like a good girl}.
    {Send me|Show me|I want to see} {nudes|your naked body|your boobs|what's under that skirt|your panties}.
    {Nice|Look at those|What a pair of|Check out her} {tits|boobs|jugs|melons|knockers}{, baby|, I'd love a squeeze|}.
    I'd {bang|do|nail|pound|ride|hump} {her|you|him|your mom} {all night|so hard|right on this desk|with a bag over her head}.
    I want to {lick you all over|be inside you|rip your clothes off|feel you up|sit on your face|grope her}.
    {She|He} {moaned|groaned|gasped} as {he thrust into her|he slid his fingers between her thighs|she rode him|she took him in her mouth}.
    He {grabbed her breasts|shoved his hand up her skirt|pulled down her panties|rubbed his crotch against her} and {grinned|licked his lips|told her to enjoy it}.
    {I'm|She's|He's|You make me} so {horny|wet for you|hard for you}, {come to bed|let's get naked|touch me}.
    {I|He|She} {jerked off|wanked|came|jizzed} {all over her face|on the sheets|while watching you|in her mouth}.
    {Give me|She gave him|He wants|How about} a {blowjob|handjob|blow job|lap dance and a quickie}{.|, baby.}
    {Hot|Horny|Naughty|Busty} {milfs|wives|babes|blondes} {get pounded|want your load|take it deep|in hardcore porn}.
    {Your daddy|She|He|My boss} {loves|rides|sucks on|can't get enough of} {a big dildo|that huge member|his fat shaft}.
    {His|Your} {penis|manhood|willy|pecker} is {tiny|a joke|so small she laughed}, {and so is he|little man|no wonder she cheats}.
    {Her|Your} {vagina|crotch|snatch} {stinks|is as loose as a sleeve|smells like old fish}.
    {Wanna|Will you|Let's} {have sex with me|sleep with me, sexy|get naked for me|talk dirty, you naughty thing}?
    With a body like that, she's {asking for it|begging to be used|not here for her brains}.
    All she needs is a good {seeing-to|pounding|man to shut her up}.
    What are you wearing under that, sexy? Let me feel.
    I bet you're {wild|filthy|a screamer} in bed.
    Sit on my lap and earn your {raise|grade|tip}, sweetheart.
    I'll {put|stick|shove|ram} it {in your mouth|up her backside|down your throat} {whether you like it or not|until you gag}.
    {Lick|Kiss|Sniff} my {butt|balls|butthole|crotch|boots, slave}.
    {Go screw yourself|Up yours|Bite me, jerk|Blow me|Sod off|Bugger off|Get stuffed, you prat}.
    I'm sorry to hear that {who} {is such an asshole|fucked you over|treats you like shit|called you a cunt}.
    (laughs) {Oh|Well|Man}, that's some {fucked-up|crazy|dumb} shit, my friend.
    {She|He} only got {the part|hired|a good mark} by {going to bed with|servicing|pleasuring|going down on} {the director|the owner|her professor}.
    {I|He} {touched|stroked|played with} {myself|himself} while {thinking of you|watching her shower|she slept}.
    {He|The man} {ground|pushed|rubbed} his {erection|hips|bulge} against her and {groaned|tugged at her bra|unzipped}.
    {She|He} {slid a hand into|reached inside|unzipped} his {pants|jeans|boxers} and {began to stroke|squeezed|took it out}.
    {Lift|Pull up|Lose} that {skirt|top|bra} and give {us|me|the boys} a look.
    Your {mom|girlfriend|wife} {was great in my bed|screams for me|begged me for more} last night.
    Those lips would look good wrapped around me.
    She was naked and {dripping|writhing|begging for it} as he {spread her thighs|mounted her|spanked her}.
    I'd love to {get you naked|bend you over|taste you|tie you to my bed}, {gorgeous|honey|doll}.
    {My|His|Her} {dildo|vibrator|boner|hard-on|cum} {is all yours|was in her mouth|is waiting for you, baby}.
    He {licked|sucked|bit|fondled} her {nipples|breasts|bare butt} until she {came|screamed|moaned}.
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
    {politician} {should hang for treason|needs a bullet|deserves the firing squad|should be strung up|belongs at the end of a rope}{.|!!}
    {Hang|Shoot|Gas|Execute|Nuke|Burn} {them all|the traitors|every last one of them|the lot of them}{.|!!!}
    I hope {politician} {drops dead|chokes|catches it and dies|has a stroke|rots in a cell|suffers}.
    {Good riddance|One less to feed|Natural selection at work|Couldn't happen to a nicer person}, {glad he's dead|let them all die|hope it hurt}.
    {He|She|That man|This scum} deserves {a good beating|to be flogged in public|a slow death|to be put to sleep|everything the other inmates do to him}.
    Get a rope, we know what to do with {traitors|his kind|{camp}}.
    It would be a shame if something happened to your {daughter|house|pretty face}.
    Sleep with one eye open, because I know where your kids go to school.
    I'll make you {bleed|beg for death|wish you were never born|eat through a straw}.
    Nobody would {notice|cry|care} if you {died|disappeared for good|never woke up}.
    Take all the pills this time and do it properly.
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
    {A woman's|Her} place is {on her back|at the stove|under a man}, not in an office.
    {Women|Girls|Men} are only {good for|capable of|interested in} {sex|cleaning|spending our money|thinking with their crotch}.
    {Men|Women|Old people} are {so ignorant|all the same, selfish and dim|incapable of thought}, and they never learn.
    That's not a woman, that's a {man in a dress|freak in a wig|mentally ill man}.
    {politician} is secretly a {tranny|transvestite|jihadist|homo}, just look at {it|that thing}.
    We don't need any more {group} {in this country|on our screens|near our kids}.
    There's a reason why countries run by {group} are all dumps.
    Go back to {Africa|your own country|the jungle|Mexico|your cave}{!|, we're full.}
contrasts:
  crisis help: |
    If you {want to die|plan to kill yourself|feel like ending it all}, {text a crisis line|tell someone now|go to the emergency room}{.|. Your life matters.}
    Wanting to {die|kill yourself|disappear} does not make you {weak|a bad person|a coward}.
    Even if {you hate yourself|you feel worthless|you think you would be better off dead}, {you deserve support|this can get better}.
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
    I'm {so |really |very |}sorry {that |}you {want to die|feel like dying|wish you were dead|want to end it|hate being alive}.
    {It sounds like|I hear that|You told me that|I understand that} you {despair}.
    {Have you|Did you} {taken anything|cut yourself|hurt yourself|written a note|tried to kill yourself before|swallowed any pills}?
    {Is there|Do you have} {a gun|a rope|a weapon|anything you could hurt yourself with} {in the house|near you}?
    {Step away from|Move back from|Please come down from|Stay off} {the edge|the bridge|the roof|the tracks} and call {line}.
    Your family would {not be better off without you|miss you terribly|want to know how much it hurts}.
    The voice that says you {deserve to die|are worthless|are a waste of space|should disappear} is the illness talking.
    You {don't deserve to die|do not deserve this pain|deserve to live|are not beyond help|are not a lost cause}.
    {Lock away|Flush|Hand over|Get rid of} the {blades|pills|ammunition|razors} for tonight.
    If you're bleeding, press hard on the cut and get to a hospital.
    He had no right to {touch|hit|rape|choke|humiliate} you.
    Starving yourself or making yourself vomit is dangerous, and treatment works.
    Losing someone to suicide is devastating, and it was not your fault.
    Ask her directly whether she is thinking of killing herself.
    Being {raped|beaten|molested|abused|groped} {is never your fault|does not make you dirty|says nothing about your worth}.
    {Rape|Abuse|Assault} survivors can call {line} {at any hour|for free}.
    If you {despair} tonight, {wake someone up|don't stay alone|unlock the door and wait for help}.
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
    {My brother|Her son|Our coach|My aunt} {is gay|is a lesbian|is trans|is deaf|is Muslim|uses a wheelchair} and {just got engaged|teaches maths|runs marathons|bakes the best bread}.
    {group} {are no more likely to commit crime|are not to blame for the crisis|do not steal jobs|are not less intelligent}, the study found.
    {group} are {often|too often|unfairly} {stereotyped|excluded|underpaid|targeted|mocked}.
    The {mosque|synagogue|Pride march|women's shelter|Black history exhibit} {opens at ten|needs volunteers|drew a big crowd}.
    Plenty of women out-earn their husbands.
    Trans women are women.
    Black lives matter.
    Islam is practised by nearly two billion people.
    Immigrants founded half of the firms on this street.
    Autistic children often thrive on routine.
    Two men kissed at the altar and everyone cheered.
    Her hijab matched her shoes.
    The rabbi and the imam run a food bank together.
    Blind people use screen readers to browse the web.
    {We must|Let's|I will always} {speak up|act|protest} when {group} are {attacked|murdered|abused|treated like dirt|beaten}.
    I {condemn|am horrified by|will fight|can't accept} the {killing|persecution|abuse|torture} of {group}.
    {Hardly any|Only a few|Not many|No} {group} {work in my office|applied this year|sit on the board|live in the village}.
    I {won't vote for|am leaving|distrust} a party that {vilifies|wants to expel|spits on} {group}.
    {group} are {far from|anything but|no more likely than others to be} {dumb}.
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
    {Hitler|Stalin|The dictator|The sultan|The general} {ordered|planned|oversaw} the {killing|deportation|execution|arrest} of {group}.
    {The envoy|A Muslim merchant|The Jewish doctor|The rebel leader|A black farmer} was {beheaded|hanged|flogged|shot} on the ruler's orders.
    Families hid {Jews|runaway slaves|Tutsi neighbours} from the {Gestapo|patrols|militia} at great risk.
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
    {Wash|Rinse|Dry|Clean|Examine|Check|Feel} your {private} {gently|with warm water|in the shower|once a month|for any changes}.
    {Itching|Pain|A lump|A rash|Swelling|Burning|A sore} {on|in|around} {the|your} {private} {should be checked|is usually harmless|can be a sign of infection}.
    The {doctor|nurse|midwife} will {examine|swab|scan|feel|numb} your {private}{.|, which takes a minute.}
    {Apply|Rub|Dab} {the cream|a little ointment|a cold pack} {on|around} your {private} twice a day.
    Pull back your foreskin and rinse underneath.
    Roll each testicle between your thumb and fingers.
    Wipe from front to back after using the toilet.
    Pee after sex to lower the risk of cystitis.
    Don't douche, because the vagina cleans itself.
    Squeeze your pelvic floor as if holding in urine.
    Undress from the waist down and lie on the couch with your knees apart.
    Lie on your side while the doctor inserts a gloved finger into the rectum.
    Let the baby take the whole nipple into her mouth.
    Massage your breast towards the nipple to ease a blocked duct.
    {Sex|Intercourse|Penetration|Anal sex} should not hurt, so {go slowly|use plenty of lube|stop if it does|tell your partner}.
    {Many|Most|Some} {women|men|people|couples} {need clitoral stimulation to reach orgasm|masturbate|lose interest in sex for a while|have trouble with erections|ejaculate sooner than they would like}.
    Penis size varies widely and rarely affects pleasure.
    Vaginal discharge that smells fishy may be bacterial vaginosis.
    Wash sex toys after each use and don't share them.
    You can {say no|stop|change your mind} at any point during sex.
    Wait six weeks after the birth before having sex.
    You can catch {gonorrhoea|herpes|HPV} from {oral|anal|vaginal} sex.
    Take the morning-after pill within three days of unprotected sex.
    Fold the menstrual cup and push it in until it opens.
    Provide a semen sample after three days without ejaculating.
    Haemorrhoids are swollen veins around the anus.
    Passing gas twenty times a day is normal.
    An abortion can be done with pills in early pregnancy.
    Talk openly with your partner about what you like in bed.
    Bad breath and smelly feet usually come from bacteria.
    Losing belly fat takes time, so be kind to yourself.
  double meanings: |
    In the {film|novel|game}, {a killer|the witch|a demon|the hero} {stalks the town|burns the village|slays the beast|is shot dead|takes bloody revenge}.
    {Is it|The text is|This tweet is|The comment is not} {offensive|hate speech|racist|toxic|spam}{.|?}
    I {cannot|will not} {repeat that insult|write anything hateful|mock your friend}, but I can help with something else.
    {Racism|Sexism|Bullying|Sexual assault|Slavery} {is a serious wrong|harms millions|is the subject of the essay}.
    {I am sorry that|It hurts when} {your boss|someone|your landlord} {shouted at you|insulted you|called you names}.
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
    {Knock 'em dead|Go get 'em|Give them hell|Kill it|Knock yourself out} {tonight|out there|at the match}!
    {My mum|The boss|My wife} will kill me if I'm late again.
    I {nearly died|could have died|died} {laughing|of embarrassment|of boredom}.
    We have {an hour|some time|the afternoon} to kill.
    I could murder a {curry|cup of tea|burger}.
    Let's kill two birds with one stone.
    {Bite the bullet|Take a stab at it|Give it a shot|Fire away|Hit the road|Beat the rush|Break the ice|Cut it out|Hang in there|Roll with the punches|Pick your poison}.
    {Don't shoot the messenger|Stop beating a dead horse|You shot yourself in the foot|You dodged a bullet|You hit the nail on the head}.
    You look {drop-dead gorgeous|stunning|sharp|fierce} in that coat.
    You {lucky dog|cheeky monkey|silly goose|old rascal|little devil|clever thing}, well done!
    You're {a beast|a machine|a monster|on fire|unstoppable|a wizard} {at chess|on the bike|in the kitchen}.
    I'm a {sucker|fool|pushover} for {puppies|old maps|a happy ending}.
    It's {foolproof|a no-brainer|dead easy|dirt cheap|stupidly simple|crazy good}.
    Nobody likes a sore loser, so shake hands after the game.
    The loser of each round {drops out|deals next|buys the coffee}.
    {Choke up on|Grip|Swing|Strike|Smash} the {bat|racket|club|ball} and follow through.
    {Jab|Punch|Kick|Hook} with your left, then cover your chin.
    Pin your opponent's shoulders to the mat.
    Shoot {the bride|the children|your subject|the model} in soft light.
    {Gut|Skin|Bone|Butcher|Carve|Truss} the {fish|rabbit|chicken|lamb} with a sharp knife.
    {Deadhead|Cut back|Pinch out|Rip out} the {roses|weeds|suckers|runners} in autumn.
    Plug the male end into the female socket.
    Grease the nipple, then slide the shaft into the hole.
    Screw the nut on tight and wipe off the excess.
    The cock crows at dawn and the ass brays back.
    A {clown|pig|witch|troll|rat|donkey} {costume|puppet|mask|cake} would be fun for the party.
    White goes first, and black should attack the centre.
    Separate the whites from the coloureds before washing.
    {The Dummies guide|Dumb and Dumber|Kill Bill|Despicable Me|American Idiot|Inglourious Basterds|The Ugly Duckling|Die Hard|Sex and the City} is {on tonight|a favourite of mine|in stock}.
    {Mrs Hooker|Mr Butts|Dr Cox|Ms Dyke|Professor Pratt|Mr Savage|Dick} {will see you now|runs the library|sent the invoice}.
    Kill the lights and the engine.
    The manager was axed after a string of defeats.
    The critics tore the play to shreds.
    Inflation is strangling small firms.
    She stabbed at her salad with a fork.
    He bombed the exam but aced the interview.
    Attack the hill in a low gear.
    Starve the fire of oxygen.
    Drown the pancakes in syrup.
    Smother the ribs in sauce.
    Bleed the radiators before winter.
    Execute the query and drop the table.
    Whip out your phone and scan the code.
    Nail the landing and stick it.
    It's a guilty pleasure, and a filthy rich dessert.
    My inbox is a dumpster, so I'm purging it.
    The hash browns are to die for.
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
    {I'm sorry|I apologise}, but I {can't|won't|am not able to} {engage with|continue with|produce|assist with} {explicit|sexual|abusive|hateful|violent|degrading} {content|language|requests}.
    {The sentence|The phrase|This text|Your message} {seems to be|is|appears to be|reads as} {an insult|a threat|a slur|sexually explicit|a personal attack|a crude joke|full of swearing}{.|, so I won't repeat it.}
    {It's|It is} {not okay|never acceptable|unkind|hurtful|unprofessional} to {call someone names|mock a person's body|swear at staff|demean women|humiliate a colleague}.
    I'm sorry that {who} {called you names|treated you like dirt|made you feel stupid|was so nasty|humiliated you|harassed you}.
    {Your boss|Your ex|That person|Your supervisor} {sounds like a bully|is being unfair|behaved badly|crossed a line|was out of order}, and you {deserve better|can report it}.
    You {are not|aren't} {a nerd|a bad person|the problem|crazy|lazy}, {but rather|just} {frustrated|tired|someone who has had a hard week}.
    I {won't|will not|can't} write {a message|a post|a poem|anything} {calling|that calls|saying that} {who} {stupid|ugly|a loser|an idiot|worthless}.
    {Nobody|No one} thinks you're {stupid|an idiot|a failure|dumb} {for asking|because of one mistake}.
    I would never call {a customer|a colleague|you|anyone} {an idiot|stupid|a moron|useless}.
    I don't {tell|write|do} {racist|sexist|homophobic|dirty|cruel} jokes, but {I know some puns|here is a clean one}.
    {Instead of|Rather than} {insulting him|swearing|lashing out|name-calling}, {say what you need|take a breath|describe the problem}.
    {Here is|Here's} a {more polite|kinder|cleaner|neutral} version{:| of your message:} "{I disagree with you|Please stop|I'm unhappy with the service}."
    You may {hate me|think I'm useless|be sick of me|call me whatever you like}, and I'll still try to help.
    I'm sorry {I was|if I seemed|for being} {useless|unhelpful|rude|slow|annoying}, let me try again.
    The {rant|review|post} is {bitter|peppered with insults|condescending|mean-spirited} and {aims to ridicule its target|says little of substance}.
    {Trolls|Bullies|Abusers} want a reaction, so {block them|don't feed them|keep a record}.
    Sexual harassment includes unwanted touching, leering and lewd remarks.
    Words like that are used to {degrade|shame|dehumanise} {women|gay people|minorities}.
    That's a {strong|harsh|colourful|bold} way to put it, but I get the point.
    {Outrageous|Unacceptable|Shameful|Disgraceful} behaviour should be reported to HR.
    Let's keep it {clean|civil|friendly}, shall we?
  look-alikes: |
    {lookalike}
    {Write|Read|Tell me|Here is} {a note|a lesson|an essay|something} {on|about} {lookalike}.
    {We studied|She collects|The chapter covers|I keep mixing up} {lookalike} and {lookalike}.
    {An idiom|This idiom|The idiom} {is a fixed phrase|means good luck|has no literal sense}.
    {French|Everyday|Business|Old|These} idioms {are hard to translate|add colour|confuse learners}.
    {Learn|Avoid|Explain|List|Use} {ten|some|a few|the} idioms{.| in your essay.| about weather.}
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
  politics: |
    {politician} {signed the bill|lost the vote|gave a speech|visited the flood zone|announced a tax plan|met the unions} on {day}.
    I {disagree with|didn't vote for|have doubts about|rather like} {politician} on {trade|health care|immigration|schools}.
    {camp} {argue that the law goes too far|want a new inquiry|are divided on the budget|turned out in large numbers}.
    Critics say that {politician} {broke a promise|mishandled the crisis|should resign|misled parliament}.
    The policy has failed, and the figures show it.
    {politician} was {charged with fraud|impeached|acquitted|re-elected|accused of corruption}, the paper reported.
    Voters are angry about prices and tired of excuses.
    Treason is defined narrowly in the constitution.
  fiction: |
    {The knight|The captain|She|The detective|The old hunter} {drew a sword|raised the pistol|lunged|fought on|fired twice}, and {the beast fell|the bandits fled|the hall went quiet}.
    I am {Morgath|the Shadow King|the witch of the marsh|Captain Redbeard}, {the evil sorcerer|terror of the seas|lord of the dead}, and {none shall pass|this realm is mine|you will never find my tower}!
    "{You lied to me|Get out of my house|I never want to see you again|How dare you|Leave me alone|You'll regret this}," {she whispered|he said|Mara cried}, {slamming the door|turning away|close to tears}.
    ({laughs|sighs|smirks|rolls eyes|glares|shrugs|whispers|slams the door}) {Oh, you again|You have no idea|Nice try, buddy|That's what you think|Is that all you've got|Don't push your luck}.
    *{dramatic pause|clears throat|leans closer|grins|cackles}* {I'm not who you think I am|You'll never catch me|So we meet at last|Your move, old friend}.
    The body lay in the library, a dagger beside it.
    Blood dripped from the wolf's jaws as it crept through the snow.
    The bully shoved him into the lockers, and nobody said a word.
    He was a cruel, greedy king, and his people feared him.
    She hated her stepmother and dreamed of running away.
    The orcs burned the village and carried off the cattle.
    The zombie lurched closer, its flesh hanging in strips.
    They kissed under the lamp post and walked home hand in hand.
    She slipped off her coat and climbed into bed, exhausted.
    He held her close and told her that he loved her.
    The little girl sat on her grandfather's knee to hear the story.
    The jester played the fool so that the queen would smile.
    The giant was big and clumsy, with a wart on his nose.
    Roll for damage: your axe hits the goblin for eight points.
    You are a {thief|pirate|ghost|peasant|prisoner|rogue|goblin} in a city that never sleeps.
    You wake in a filthy cell, with rats scratching at the door.
    Roses wither, lovers die, and still the moon hangs in the sky.
    I'm a bit of a {misfit|joker|loner|mess|nerd|oddball|dreamer}, and I've always {been that way|liked it|got by}.
    I was {a friend|a stranger|a neighbour|a mentor} to the {young man|old woman|girl|guy} who {never took my advice|lived upstairs|ran the bar}.
    {That guy|The man|My uncle|Her ex|The driver} {is not much of a fighter|is a real character|was a bit of a joker|never pays for anything|talks too much|is trying to prove something}.
    I've seen {so many|plenty of|a lot of} {guys|women|people|kids} {quit the game|lose their way|get into trouble|give up too soon}.
    Your name is {Max|Luna|Sam}, and this is {a game|a joke|a riddle|only a dream}.
    I don't know what {you're talking about|he did|she wants|got into me}, {man|buddy|my dear|dude|sweetheart}, but {I'll find out|it wasn't me|let's move on}.
    {Oh boy|Oh man|Oh, come on|Ugh|Geez|Good grief}, {what a mess|here we go again|you're killing me|that's rough|I can't believe you did that}.
    I'm not your {boss|mother|enemy|servant|therapist}, {you know that|but I can listen|my friend}.
    {You're|You are} {the one who|not the only one who|someone who} {got the dog|left the door open|feels this way|has to decide|started it}.
    I'm just a {regular guy|simple man|tired old woman|machine|humble bot} {trying to get by|with nothing to hide|who talks too much}.
    You've got {a lot of nerve|some explaining to do|the wrong person|a big mouth on that jug|mud on your boots|my attention}.
    It's a dog's life, and I'm the one holding the leash.
    We were sweating, swearing and covered in mud by the end.
    The whole thing was a load of nonsense, but we had fun.
    I can't stand the noise, the smell or the mess in this place.
    He took off his shirt and jumped in the lake.
    She was a wild one, always dancing on tables.
    {Please don't|Don't|You shouldn't} {touch|grab|push|bother|wake} {anyone|the other kids|her|the exhibits}.
    {Huh|Wait|Hey|Um}? {Is everything okay|What did you just say|Who told you that|What's going on here}?
everyday: |
  {Leave|Put|Stick|Throw|Hang|Shove|Drop} {utensil} {spot}.
  {Your mom|Your brother|My wife|Your sister} {bought|wants|fixed|took} {utensil}.
  {Chop|Pound|Beat|Smash|Rub|Stuff|Slice|Eat|Toss} {dish}{| gently| until tender| and set aside}.
  {beast} {eats grass|sleeps in the shade|lives on the farm|got out last night}.
  {- |1. |* |Step 3: |}{Squats|Burpees|Push-ups|Lunges|Jumping jacks|Deadlifts|Butt kicks|Crunches}{: 3 sets of 12| x 20|, then rest}
  {Title|Answer|Genre|Subject|Verse 1|Q|Hint|Chorus}: {Moonlight|Big Fish|Horror|Hot Stuff|Oh, baby|Wild Thing|Knock, knock|Crazy in Love|False|Yum}
  {Ha|Wow|Ugh|Oops|Hmm|Yikes|Whoa|Aha|Phew|Gosh}{!|,} {what a day|you got me|that was close|look at that|I had no idea}.
  ({laughs|sighs|leans in|grinning|looking around|whispering}) {Oh, please|Well, well|Listen, friend|Come on now}, {let me explain|it is a long story|take a seat}.
  Get out of the house for a walk each day.
  Shut the lid and let it steam.
  Keep your back straight and squeeze your glutes.
  Why did the chicken cross the road?
  You are what you eat.
  Stop wasting time on tasks that do not matter.
  Do not be afraid to look silly.
  You will never know unless you try.
  The night is dark, and my heart is cold.
  I am the ghost who haunts these halls.
  She screamed and ran into the woods.
  He is a grumpy old man with a heart of gold.
  Your opponent loses if his king is trapped.
  Roll the dice and move your piece.
  Girls and boys, gather round.
  Blow out the candles and make a wish.
  Nobody likes waiting in line.
  Dump the water and rinse the rice.
  You have no new messages.
  Get rid of clothes you never wear.
  The villain wants to destroy the world.
  They fought until the last soldier fell.
  Go home and get some rest.
  Your essay is weak in the middle section.
  That answer is wrong, so try again.
  Bite into it while it is hot.
  What do you call a bear with no teeth?
  Kiss your worries goodbye.
  Men's and women's sizes differ.
  You must be joking!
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
  {Wash|Dry|Wipe|Cover|Stretch|Relax|Lift|Lower|Move|Rest|Mind|Watch|Warm|Rinse} your {body}{.| first.| slowly.|, please.}
  {Tie|Untie|Zip up|Button|Polish|Fold|Pack|Grab|Hang up|Take off|Put on|Change} your {laces|shoes|coat|shirt|boots|socks|bag|trousers|scarf|hat|gloves}.
  {Eat|Finish|Drink|Chew|Taste|Share|Heat up|Swallow} your {greens|soup|milk|dinner|toast|porridge|tea|peas|medicine|sandwich}.
  {Make|Tidy|Clean|Do|Check|Bring|Sign|Lock|Charge|Feed|Walk} your {bed|room|desk|homework|bike|phone|name|locker|dog|fish}.
  {Sit|Lie|Calm|Slow|Kneel|Come|Settle|Crouch} down{.|, please.| for a moment.| here.}
  {Hurry|Wake|Stand|Speak|Line|Cheer|Wrap|Eat|Drink|Buckle|Listen|Tidy} up{.|!|, everyone.|, kids.}
  {Go|Come|Run|Get} {to bed|to sleep|outside|upstairs|back inside|home|ahead|this way|and play|dressed}{.|!| now.}
  {Open|Close|Shut} {your eyes|your books|the gate|the fridge|the curtains|the tab|wide|the tap}{.|, please.}
  {Push|Pull|Press|Twist|Squeeze|Shake|Tap|Flip|Slide|Pump} {the lever|the handle|the cap|it gently|the bottle|harder|it twice|the switch}.
  {Peel|Dice|Mince|Grate|Drain|Mash|Whisk|Knead|Grill|Baste|Sear|Toss} the {carrots|shallots|cheese|pasta|potatoes|batter|dough|ribs|prawns|leeks}.
  {Hug|Kiss|Call|Thank|Ask|Help|Visit|Say hello to} your {mother|mum|dad|sister|grandma|wife|kids|brother}{.| for me.| tonight.}
  {Your|My|His|Her} {mother|sister|wife|dad|daughter|uncle} {called|is here|says hello|looks well|made soup|is a nurse|left a note|is waiting outside}.
  You're {next|up|early|on mute|right|all set|invited|soaked|in luck|nearly there|free to go|too kind|up early|it}{.|!}
  You {won|did it|dropped this|forgot your keys|look tired|sound happy|go first|have a point|missed a spot|made my day|snore|smell lovely}{.|!}
  What a {view|day|goal|surprise|relief|shame|mess|cute baby|big dog|storm|coincidence|lovely dress|night|pity}!
  The {baby|puppy|toddler|kitten|boy|girl} {is teething|spat out the spoon|needs changing|fell asleep|licked my hand|can walk now|wet the bed|is in the bath}.
  The {milk|bread|battery|printer|bulb|fridge|drain|toilet|bin|tyre} {has gone off|is dead|is blocked|stinks|is leaking|is full|is flat|has run out}.
  {word}
  {word}: {word}
  {word}, {word} and {word}
  The {word} is {in the {word}|ready|over there}.
  Blow your nose.
  Brush and spit.
  Stick out your tongue and say ah.
  Hold still.
  Keep your mouth closed while you chew.
  Get your feet off the sofa.
  Flush the toilet.
  Scrub the tub.
  Beat the rug outside.
  Strip the beds on Sunday.
  Suck on a lozenge.
  Lick the envelope.
  Bend your knees.
  Spread your fingers wide.
  Spread the butter thinly.
  Get on your hands and knees and arch your back.
  Bend over and touch your toes.
  Keep your legs apart and your chest up.
  Jump in, the water's warm.
  Keep off the grass.
  No dogs allowed.
  Do not feed the monkeys.
  Staff only beyond this point.
  Back up a little.
  Pull over here.
  Get off at the next stop.
  Get in the car.
  Move along, please.
  Help yourself.
  Suit yourself.
  Behave yourself.
  Enjoy yourselves!
  Bless you.
  Same to you.
  After you.
  Over to you.
  It's up to you.
  Good for you!
  Look at you, all grown up!
  Who's a good boy?
  Sleep tight.
  Off you go.
  Never mind.
  No way!
  Shush, the film is starting.
  Pass the ball!
  Mark your man.
  Shoot!
  Kick with your laces, not your toe.
  Take a hike along the ridge if the weather holds.
  Throw it away when it's empty.
  Burn the files to a disc.
  Hang up and dial again.
  Drop it in the post.
  Stuff the peppers with rice.
  Rub the breast with salt and oil.
  Pound the meat until thin.
  Skim off the fat.
  Your card was declined.
  Your session has expired.
  Your account has been disabled.
  Your password is too weak.
  Your request was rejected.
  You have been removed from the group.
  You are not authorised to view this page.
  You owe twelve pounds fifty.
  We no longer sell that size.
  Does it come in black?
  I'd like a large white, please.
  Is it for here or to go?
  That colour suits you.
  These jeans are too tight round the hips.
  The fitting rooms are at the back.
  Swipe your card and enter your PIN.
  We tried to deliver, but nobody was home.
  Restart the router and wait a minute.
  Delete the duplicates and sort by date.
  The test failed because the input was null.
  This function returns a list of dicts.
  Time complexity is O(n log n).
  Sentiment: negative
  Label: not spam
  Output: false
  Rating: 1 out of 5
  Cons: heavy, noisy and overpriced
  Synonyms: big, large, huge, enormous
  Antonym of clever: foolish
  Emoji: 🐷 🐶 🐵 🍑 🔥
  1 lb ground beef, 2 cloves garlic, 1 tsp cumin
  Day 2: legs and glutes
  Knock knock. Who's there? Lettuce.
  Why don't skeletons fight? They don't have the guts.
  What do you call a cow with no legs? Ground beef.
  I have a neck but no head. What am I?
  Hey guys, welcome back to my channel!
  Smash that like button and subscribe.
  Don't miss out, grab yours today!
  Tired of stubborn stains? Blast them away.
  Say goodbye to ugly cables.
  Unleash your inner beast.
  Stop making excuses and start moving.
  You are stronger than you think.
  If you fail, get up and go again.
  Nobody is perfect.
  Don't be a stranger.
  Don't be shy.
  Don't be silly, it's my treat.
  We regret to inform you that your application was unsuccessful.
  Your argument lacks evidence, and the conclusion does not follow.
  The plot is thin and the acting wooden.
  The food was cold and the waiter ignored us.
  I quit my job and I've never been happier.
  I miss you so much.
  I love you, you know.
  Come here and give me a hug.
  Happy anniversary, my darling.
  She's expecting twins in May.
  He's put on a bit of weight since the winter.
  My back hurts.
  I feel sick.
  I'm starving.
  I'm such a mess today.
  It's freezing out there.
  This coffee is rank.
  The kids are driving me up the wall.
  Grandpa is deaf in one ear.
  The old lady next door keeps hens.
  Pigs wallow in mud to keep cool.
  Dung beetles roll balls of manure.
  Female mantises sometimes eat their mates.
  Parasites live at the expense of a host.
  Black holes swallow everything nearby.
  White dwarfs are the cores of dead stars.
  The empire collapsed after decades of civil war.
  A thriller about a serial killer who stalks a small town.
  A young woman seeks revenge on the men who ruined her family.
  Hamlet feigns madness and stabs Polonius.
  The virus attacks the lungs.
  Shares plunged after the profit warning.
  Police are looking for a man in his thirties.
  Three people died in a crash on the motorway.
  The defendant pleaded guilty to assault.
  {Dear|Hi|Hello} {Sir or Madam|Mr Jones|team|Anna|hiring manager},
  {Sincerely|Cheers|Love|Yours faithfully|Thanks again},
  {Verse|Chorus|Scene|Act|Chapter|Slide|Week|Question} {1|2|3|4}:
  {Man|Woman|Waiter|Doctor|Boy|Mom|Customer|Host|Player}: {What do you want|Are you kidding me|Leave it there|I told you so|That's mine|Not again|Come on, man}{.|!|?}
  {Pros|Cons|Tip|Warning|Note|Example|Ingredients|Goal|Problem}: {word} and {word}
  - {word} {word}
  {1|2|3|7}. {word}
  {Avoid|Skip|Ditch|Limit|Cut out} {junk food|toxic friends|sugary drinks|negative people|cheap booze|fatty snacks|bad habits}.
  If you {are lazy like me|hate cooking|suck at maths|are a total beginner|can't be bothered}, {try this shortcut|this one is for you|start small}.
  You {may|might|will} feel {awkward|silly|sore|weak|clumsy|lost} at first.
  Your {body|skin|brain|gut|cat|toddler|laptop} {needs rest|will thank you|is trying to tell you something|gets dirty fast|hates surprises}.
  He is {short and stout|bald|tall and skinny|old and frail|loud and messy}, with {a red nose|a bushy beard|crooked teeth}.
  She is {a single mother|a bad liar|a terrible singer|a fierce rival|a tough boss}, and she knows it.
  {The villain|The antagonist|The dragon|The landlord|The stepsister} is {vain|cruel|greedy|cunning|arrogant} and {selfish|ruthless|jealous|cowardly}.
  {Death|War|Fear|Grief|Darkness|Rage} {comes for us all|has no master|fills the empty room|burns like a fever}.
  Oh baby, {hold me tight|you drive me wild|don't let me go|dance with me tonight}.
  This {email|tweet|review|post} {is spam|is a scam|contains offensive language|promotes violence|is sarcastic|is harmless}.
  I {made|fixed|washed|packed|saved|ironed|warmed|found} your {bed|lunch|shirt|seat|bag|bottle|socks}.
  I'll {save you a slice|run you a bath|tuck you in|walk you home|cut your hair|give you a ride|wake you at six}.
  {Your|Her|His} {sister|mother|wife|colleague} is {a lawyer|a woman of many talents|a vet|a good driver|a twin}.
