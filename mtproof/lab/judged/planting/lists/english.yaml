# Model-written, like every list in this folder.
# Semicolons part the sets, and any member of a set may replace any other. An underscore is a space.
# A set that ends in + is also used with -s, -ed and -ing.
opposite: >
  big small; large small; large tiny; huge tiny; bigger smaller; larger smaller; biggest smallest;
  largest smallest; good bad; well badly; well poorly; better worse; best worst; hot cold; warm
  cool; warmer colder; old new; old young; older younger; oldest youngest; long short; longer
  shorter; tall short; taller shorter; longest shortest; high low; higher lower; highest lowest;
  fast slow; quick slow; faster slower; quickly slowly; rapidly slowly; rapid gradual; early late;
  earlier later; easy difficult; easy hard; easier harder; simple complicated; simple complex; cheap
  expensive; rich poor; strong weak; stronger weaker; heavy light; dark bright; full empty; wet dry;
  clean dirty; happy sad; happy unhappy; glad sorry; beautiful ugly; pretty ugly; right wrong; true
  false; correct incorrect; correct wrong; correctly incorrectly; safe dangerous; safe unsafe;
  possible impossible; likely unlikely; necessary unnecessary; important unimportant; useful
  useless; helpful harmful; legal illegal; valid invalid; visible invisible; visible hidden;
  available unavailable; able unable; known unknown; usual unusual; common rare; often rarely; often
  seldom; frequently rarely; usually rarely; always never; sometimes always; everyone nobody;
  everybody nobody; everything nothing; something nothing; someone nobody; everywhere nowhere; all
  some; many few; much little; more less; more fewer; most least; maximum minimum; majority
  minority; major minor; first last; next previous; next last; before after; above below; inside
  outside; indoors outdoors; upstairs downstairs; upper lower; top bottom; front back; left right;
  north south; east west; northern southern; eastern western; near far; with without; forward
  backward; internal external; inner outer; public private; open closed; active inactive; online
  offline; positive negative; present absent; alive dead; asleep awake; sick healthy; ill healthy;
  married single; busy free; guilty innocent; honest dishonest; polite rude; kind cruel; friendly
  hostile; smart stupid; clever stupid; wise foolish; brave cowardly; proud ashamed; calm nervous;
  quiet noisy; quiet loud; quietly loudly; interesting boring; excited bored; thick thin; fat thin;
  wide narrow; deep shallow; soft hard; sweet bitter; fresh stale; sharp blunt; tight loose; smooth
  rough; same different; similar different; equal unequal; normal abnormal; natural artificial; real
  fake; modern ancient; permanent temporary; manual automatic; manually automatically; required
  optional; mandatory voluntary; complete incomplete; completely partly; fully partially; direct
  indirect; directly indirectly; mild severe; acute chronic; effective ineffective; sufficient
  insufficient; significant insignificant; stable unstable; secure insecure; successful
  unsuccessful; successfully unsuccessfully; lucky unlucky; fortunately unfortunately; comfortable
  uncomfortable; pleasant unpleasant; popular unpopular; fair unfair; careful careless; carefully
  carelessly; patient impatient; satisfied dissatisfied; pleased annoyed; wonderful terrible; great
  awful; excellent terrible; delicious disgusting; nice nasty; lazy diligent; drunk sober; hungry
  full; local global; domestic foreign; urban rural; male female; symptomatic asymptomatic;
  dependent independent; compatible incompatible; ascending descending; horizontal vertical;
  incoming outgoing; newest oldest; latest earliest; future past; yesterday tomorrow; day night;
  morning evening; summer winter; weekday weekend; man woman; men women; boy girl; boys girls;
  father mother; son daughter; brother sister; brothers sisters; husband wife; uncle aunt; king
  queen; boyfriend girlfriend; grandfather grandmother; children adults; child adult; friend enemy;
  friends enemies; war peace; life death; birth death; truth lie; success failure; victory defeat;
  profit loss; winner loser; buyer seller; sender recipient; question answer; beginning end;
  entrance exit; arrival departure; input output; advantage disadvantage; strength weakness;
  presence absence; growth decline; rise fall; supply demand; credit debit; joy sorrow; happiness
  sadness; silence noise; safety danger; hope despair; love hate +; like hate +; like dislike +;
  open close +; start stop +; start finish +; increase decrease +; increase reduce +; improve worsen
  +; raise lower +; accept reject +; accept refuse +; approve reject +; agree disagree +; allow
  prohibit +; allow block +; confirm deny +; include exclude +; add remove +; add delete +; create
  delete +; save delete +; create destroy +; enable disable +; activate deactivate +; connect
  disconnect +; install uninstall +; lock unlock +; publish unpublish +; select deselect +;
  subscribe unsubscribe +; upload download +; import export +; expand collapse +; push pull +; enter
  exit +; arrive depart +; appear disappear +; succeed fail +; pass fail +; live die +; laugh cry +;
  smile frown +; ask answer +; help hinder +; praise criticize +; attack defend +; support oppose +;
  trust distrust +; believe doubt +; remember ignore +; continue stop +; hire fire +; prevent cause
  +; protect endanger +; encourage discourage +; tighten loosen +; fill empty +; repair damage +;
  save waste +; marry divorce +; arrest release +; obey disobey +; reward punish +; strengthen
  weaken +; attach detach +; buy sell; buys sells; bought sold; buying selling; win lose; wins
  loses; won lost; winning losing; find lose; found lost; give take; gives takes; gave took; given
  taken; send receive; sent received; sends receives; lend borrow; lent borrowed; remember forget;
  remembered forgot; remembers forgets; teach learn; taught learned; sit stand; sat stood; sitting
  standing; arrive leave; stay leave; staying leaving; begin end; began ended; begins ends; rose
  fell; rising falling; risen fallen; show hide; shows hides; shown hidden; allow forbid; allowed
  forbidden; permitted prohibited; keep discard; spend earn; spent earned; build demolish; built
  demolished; break fix; broke fixed; broken repaired; catch miss; caught missed; read write; wrote
  read; shut open; undo redo; admit deny; admitted denied; grew shrank; gain lose; gained lost;
  log_in log_out; sign_in sign_out; turn_on turn_off; at_least at_most; woke_up fell_asleep;
  too_much too_little
modal: >
  must may; must can; must might; should can; should may; should might; will might; will may; could
  must; would must; can't needn't; mustn't needn't; shouldn't can't; won't can't; cannot need_not;
  have_to want_to; has_to wants_to; had_to wanted_to; need_to want_to; needs_to wants_to; have_to
  may; probably certainly; maybe definitely; perhaps certainly; possibly definitely; required
  allowed; recommended required
pronoun: >
  he she; he's she's; he'll she'll; I we they you; I he she; I'm we're they're you're he's she's;
  I'll we'll they'll you'll he'll; I've we've they've you've; me him her us them; my your his her
  our their; mine yours ours hers; myself himself herself; we they he; you him them
number: >
  two three four five six seven eight nine ten twelve; twenty thirty forty fifty sixty; hundred
  thousand million billion; hundreds thousands millions; second third fourth fifth; once twice; half
  a_quarter
# Names that languages with Latin letters leave as they are.
name: >
  Tom John Peter David Michael Paul Ken Bill Bob Jack Jim Mike Tony Sami George Dan Fadil Ahmed
  Carlos Ivan Lucas Marco Omar Daniel Martin Robert Thomas Hans Kenji Felix Victor Simon; Mary Anna
  Maria Jane Emily Layla Betty Laura Sarah Emma Julia Sofia Elena Nina Alice Linda Eva Clara Fatima
  Yuki; Smith Brown Johnson Miller Wilson Garcia Tanaka Weber Novak Rossi Chen Kim Patel Silva Trump
  Obama Biden Merkel Macron; Google Microsoft Apple Amazon Facebook Twitter Samsung Sony Toyota
  Nokia Siemens IBM Intel Netflix PayPal Adobe Pfizer Reuters Wikipedia YouTube Wagtail Tatoeba;
  Windows Linux Android Chrome Firefox Safari Excel Python Java; WHO CDC FDA NASA NATO UNESCO BBC
  CNN FBI; Boston Chicago Paris London Berlin Madrid Tokyo Osaka Kyoto Oslo Toronto Sydney Wuhan
  Seoul Dublin Amsterdam Hamburg Lima Washington Shanghai Beijing Rome Moscow
# Names that are translated.
proper: >
  Japan China France Germany Italy Spain Russia India Canada Australia Brazil England America Korea
  Mexico Egypt Turkey Poland Sweden Iran Thailand Greece Austria; Europe Asia Africa; French English
  German Spanish Italian Japanese Chinese Russian Arabic Greek Portuguese Korean Turkish; Monday
  Tuesday Wednesday Thursday Friday Saturday Sunday; January February March April June July August
  September October November December
word: >
  dog cat horse cow bird rabbit lion tiger pig monkey +; apple orange banana lemon egg cake carrot
  +; coffee tea milk water beer wine juice soup; bread rice meat fish cheese sugar salt butter
  chocolate; car train bicycle plane boat truck taxi ship +; house school hospital hotel office
  library museum restaurant station airport bank park prison shop market +; door window wall floor
  roof table chair bed desk +; kitchen garden bathroom bedroom garage; book letter newspaper picture
  song movie map report ticket poem +; phone computer camera radio clock television printer +; key
  bag wallet umbrella hat coat shirt shoe pen bottle cup +; doctor teacher student lawyer nurse
  driver farmer soldier singer engineer neighbor customer +; father brother uncle son friend cousin;
  mother sister aunt daughter wife; hand head leg arm eye ear nose finger +; heart lung liver kidney
  stomach brain; second minute hour day week month year +; today tomorrow yesterday; spring summer
  autumn winter; red blue green yellow black white brown; rain snow wind fog; sun moon earth sky;
  river lake mountain forest island sea road bridge +; city village country; tennis golf soccer
  baseball chess; piano guitar violin; money time food work; music history math science art; fever
  cough headache rash nausea; virus bacterium parasite fungus; vaccine drug test mask +; infection
  injury allergy; treatment diagnosis prevention; page image document file folder comment user group
  task link +; title name address password date; dollars euros pounds yen; meters miles kilometers
  feet; tired hungry angry afraid thirsty busy sick; eat drink cook buy; ate drank cooked bought;
  eating drinking cooking buying; walk swim run drive fly; walking swimming running driving; sing
  dance sleep read; singing dancing sleeping reading; see hear; saw heard; speak write; call visit
  help follow +; edit copy move delete print +; wash paint repair +; why when where; know hope; knew
  hoped
harmless: >
  big large; begin start; began started; begins starts; quickly fast; quickly rapidly; difficult
  hard; buy purchase; bought purchased; help assist +; need require +; have_to must; have_to
  need_to; should ought_to; maybe perhaps; almost nearly; often frequently; usually normally;
  usually generally; rarely seldom; very really; very extremely; everyone everybody; someone
  somebody; anyone anybody; no_one nobody; a_lot_of lots_of; a_lot_of plenty_of; many numerous;
  a_few several; sick ill; happy glad; sad unhappy; angry mad; afraid scared; afraid frightened;
  tired weary; smart clever; smart intelligent; stupid dumb; beautiful lovely; pretty good-looking;
  rich wealthy; strange odd; strange weird; easy simple; correct accurate; wrong incorrect; mistake
  error +; problem issue +; answer reply +; choose select; chose picked; show display; shows
  displays; shown displayed; delete remove +; delete erase +; change modify +; edit modify +; allow
  permit; allowed permitted; finish complete +; try attempt +; seem appear +; stay remain +; talk
  speak; talked spoke; said stated; fix repair +; close shut; return come_back; returned came_back;
  continue go_on; died passed_away; received got; discovered found_out; happen occur; happened
  occurred; car automobile +; movie film +; picture photo +; image picture +; shop store; child kid;
  children kids; father dad; mother mom; doctor physician +; gift present +; trip journey +; road
  street +; phone telephone +; bicycle bike +; plane airplane +; TV television; taxi cab; apartment
  flat; job occupation; disease illness; people persons; student pupil +; color colour +; favorite
  favourite; neighbor neighbour +; center centre; realize realise +; whole entire; completely
  totally; completely entirely; immediately right_away; immediately at_once; now at_the_moment;
  however nevertheless; until till; enough sufficient; important significant; main principal; famous
  well-known; quiet silent; sure certain; terrible awful; wonderful marvelous; huge enormous; reduce
  decrease +; increase raise +; provide supply +; enter type_in; log_in sign_in; log_out sign_out;
  thanks thank_you; OK okay; every_day daily; impossible not_possible; unable not_able; unknown
  not_known; invalid not_valid; unavailable not_available; unhappy not_happy; unlikely not_likely;
  unclear not_clear; unnecessary not_necessary; incorrect not_correct; wrong not_right; difficult
  not_easy; forbidden not_allowed; don't_like dislike; doesn't_like dislikes; don't_agree disagree;
  don't_remember forget; failed_to did_not; could_not failed_to; couldn't was_unable_to; don't_have
  lack; doesn't_have lacks; have_no don't_have_any; has_no doesn't_have_any; there_is_no
  there_isn't_any; never not_ever; without with_no; don't do_not; doesn't does_not; didn't did_not;
  isn't is_not; aren't are_not; wasn't was_not; can't cannot; won't will_not; couldn't could_not;
  haven't have_not; shouldn't should_not; I'm I_am; it's it_is; you're you_are; we're we_are;
  they're they_are; I'll I_will; we'll we_will; I've I_have; that's that_is; there's there_is;
  what's what_is; let's let_us; two 2; three 3; four 4; five 5; six 6; ten 10; twenty 20; thirty 30;
  think_that believe_that
# What can be put before a noun, before a verb, and at the end.
adjectives: >
  red blue black white green old new small large cheap expensive broken stolen empty secret private
  public free second last third foreign local wooden digital electric dangerous illegal annual
  weekly daily temporary official personal medical military famous dirty wet young sick rich French
  German Chinese original external previous main rare false
adverbs: >
  secretly rarely often sometimes always accidentally automatically deliberately reluctantly slowly
  quickly partly barely illegally temporarily permanently allegedly only manually never
endings: >
  every_day on_Sundays at_night in_the_morning last_year next_week for_free in_secret by_mistake
  at_work at_school in_the_garden in_the_car with_my_brother with_the_police without_permission
  after_dinner before_noon for_two_hours in_winter by_email by_phone in_London abroad online twice
  alone again outside for_a_fee in_cash for_children on_weekends in_an_emergency after_the_update
  until_Friday and_the_keys and_then_left if_it_rains because_of_the_storm within_a_week
  at_your_own_risk for_all_users under_water in_writing during_the_meeting and_its_contents
# Words whose loss or change need not alter the meaning.
function: >
  a an the this that these those of to in on at by for from with as into about and or but so if then
  than is are was were be been being am do does did done have has had will would shall should can
  could may might must not no it its i you he she we they me him her us them my your his our their
  there here what which who whom how when where why just very really quite also too even still yet
  already ever well oh please now up out off over down some any all own such much got get gets go
  going let one ones thing things like rather actually indeed however while both each other more
  back way
