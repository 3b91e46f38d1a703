package bot

import bb "example.com/heist/burglebros"

// weights is what a bot cares about. Each is in actions unless it says otherwise: 1 is a step toward the work.
type weights struct {
	// Stealth.
	stealthPrice     float32 // one sighting, in a crew that is evenly off
	capturePrice     float32 // a factor on the sighting that loses the game
	certainCapture   float32 // and on walking into it, so that any other risk comes first
	tokenPrice       float32 // a room's token, as a share of stealthPrice
	sightingsBase    float32 // the sightings that a burglar expects on the way out,
	sightingsPerSafe float32 // and for each shut safe
	hastePerDie      float32 // the share by which each pip of the guards makes time dearer
	leastHaste       float32 // or he would dawdle while the guards are slow
	hazardFloor      float32 // keeps a rich burglar from being careless
	corneredShare    float32 // sightings, for ending where the guard will corner him
	chasedShare      float32 // sightings, for ending where he must move on from
	cameraShare      float32 // sightings on a Camera, for each visit of the guard to another
	retreatShare     float32 // sightings, for putting off a floor whose guard will wait
	mostShyness      float32 // sightings, for an alarm in one decision out of shynessOdds
	dodgeShare       float32 // of a waking guard's danger, for each action in hand
	escapeCare       float32 // of the danger to those whom he leaves behind

	// Work.
	searchWorth    float32 // a tile that may be the safe or the stairs
	digitWorth     float32 // a tile of a combination
	idleSightWorth float32 // any other tile
	soonerWorth    float32 // for each action in hand as he peeks
	frontierWorth  float32 // ending beside a wanted tile,
	horizonWorth   float32 // or two steps from one
	spareWorth     float32 // an action that a plan leaves for what it finds
	safeRate       float32 // for each action of cracking saved
	earlyRollShare float32 // of a roll, while digits are face down
	remoteShare    float32 // of work on a safe from another floor
	likelyOpening  float32 // the chance from which a roll is planned to succeed
	earlyOpenCost  float32 // speeding up the guards of floors that still have work
	prizeWorth     float32 // a card picked up
	hackGain       float32 // the first token on a Computer
	wakeWorth      float32 // actions in hand on a new floor
	escapeWorth    float32 // reaching the roof

	// The pull of each kind of work on a route, against a tile to search.
	digitPull     float32
	safePull      float32
	lootPull      float32
	earlySafeCost float32 // a safe that takes dice, but cannot be opened yet
	waitSlope     float32 // for each step from the stairs, while he waits

	// What a room adds to a route through it.
	hiddenToll   float32
	deadboltToll float32
	keypadToll   float32
	alarmToll    float32
	motionToll   float32
	foyerToll    float32
	climbToll    float32 // the advanced Acrobat's climb

	// The costs of steps, beyond what the forecast shows.
	alarmCost      float32 // any alarm
	alarmGuessCost float32 // an alarm too deep in a plan to forecast
	hackCost       float32 // a token spent
	blindCost      float32 // a Move onto a face-down tile,
	peekedCost     float32 // or onto one that the plan has peeked at
	blockedWorth   float32 // an action in hand after a barrier stops him
	fallCost       float32 // a fall from a Walkway
	mostPerAction  float32 // more than an action is ever likely to gain, which lets a search give up
	leastGain      float32 // a free act must gain this much

	// Sharing out the floors.
	neglectCost   float32 // work on the top floor that nobody is sent to; it doubles for each floor down
	crowdCost     float32 // each pair on one floor,
	crowdPerDie   float32 // and its share more for each pip of the guard's die past 3
	offPostShare  float32 // of the worth of work on another floor than his own
	helpWorth     float32 // a burglar who has work
	heightWorth   float32 // each floor nearer the roof
	fastGuardCost float32 // each pip of the die of the guard that he must dodge
	travelCost    float32 // each step on the way to a post

	// Skills and tools.
	lureCost              float32 // the Juicer's alarm
	liftWorth             float32 // an alarm in hand, for the advanced Juicer
	storeWorth            float32 // the advanced Hacker's token
	rigWorth              float32 // the better of two tools, which the advanced Rigger buys if stealth is cheaper
	swapCost              float32 // the advanced Rook's swap, over its action
	orderCaution          float32 // a factor on the toll of a room that another is sent into
	spotSoonWorth         float32 // a look at a patrol card that will be drawn this round,
	spotLateWorth         float32 // or later,
	spotShare             float32 // and its share of what the best plan stands to lose
	spotEventWorth        float32 // a look at an event
	toolScale             float32 // a factor on toolWorth
	lastChanceShare       float32 // of a tool's worth, once the way out is open
	forceToll             float32 // the least toll to spend a tool on
	blastShortcut         float32 // the least saving to consider a bomb for
	desperateLoss         float32 // or the least loss in the best plan without one
	newStairsWorth        float32 // a hole that ends the search for the stairs
	entranceDistanceWorth float32 // each step between the entrance and the guard, against one room nearby
	eventFear             float32 // a factor on eventSightings,
	eventFearPerDie       float32 // and more for each pip of the guard's die
	eventMateShare        float32 // of an event's danger, for another on the floor
	eventTrust            float32 // a factor on what the expert works out that an event would do
	eventBias             float32 // what else is lost by drawing an unknown event
}

var smartWeights = weights{
	stealthPrice: 20, capturePrice: 1.1, certainCapture: 5, tokenPrice: 0.13, sightingsBase: 0.6,
	sightingsPerSafe: 0.5, hastePerDie: 0.25, leastHaste: 0.7, hazardFloor: 0.1, corneredShare: 0.6,
	chasedShare: 0.034, cameraShare: 0.66, retreatShare: 1.2, mostShyness: 3, dodgeShare: 0.34,
	escapeCare: 1.2,

	searchWorth: 2.2, digitWorth: 3, idleSightWorth: 0.12, soonerWorth: 0.017, frontierWorth: 0.45,
	horizonWorth: 0.17, spareWorth: 0.48, safeRate: 1.2, earlyRollShare: 0.32, remoteShare: 0.72,
	likelyOpening: 0.08, earlyOpenCost: 5, prizeWorth: 3.3, hackGain: 0.62, wakeWorth: 2,
	escapeWorth: 13,

	digitPull: 1.4, safePull: 1.1, lootPull: 2.5, earlySafeCost: 3.2, waitSlope: 0.15,

	hiddenToll: 0.65, deadboltToll: 2.5, keypadToll: 4, alarmToll: 3.4, motionToll: 1.9,
	foyerToll: 0.28, climbToll: 3.1,

	alarmCost: 1, alarmGuessCost: 4.2, hackCost: 0.46, blindCost: 0.1, peekedCost: 0.1,
	blockedWorth: 0.54, fallCost: 7.3, mostPerAction: 4.5, leastGain: 0.05,

	neglectCost: 24, crowdCost: 17, crowdPerDie: 0.24, offPostShare: 0.41, helpWorth: 4.7,
	heightWorth: 3.7, fastGuardCost: 0.39, travelCost: 0.54,

	lureCost: 0.66, liftWorth: 1.8, storeWorth: 1.1, rigWorth: 13, swapCost: 0.7,
	orderCaution: 3, spotSoonWorth: 1.1, spotLateWorth: 0.3, spotShare: 0.5, spotEventWorth: 0.3,
	toolScale: 0.9, lastChanceShare: 0.3, forceToll: 1.6, blastShortcut: 3.5, desperateLoss: 6,
	newStairsWorth: 8, entranceDistanceWorth: 0.4, eventFear: 0.44, eventFearPerDie: 0.1, eventMateShare: 0.7,
	eventBias: 0.5,
}

// shynessOdds is how many degrees of shyness there are to draw from.
const shynessOdds = 300

// blueprintSteps is the shortest walk that the Blueprints are spent to save.
const blueprintSteps = 3

// toolWorth is what each tool is worth in hand.
var toolWorth = [...]float32{
	bb.CardBlueprints: 4, bb.CardCrowbar: 2, bb.CardCrystalBall: 1, bb.CardDonuts: 9, bb.CardDynamite: 4,
	bb.CardEMP: 4, bb.CardInvisibleSuit: 9, bb.CardMakeupKit: 20, bb.CardRollerskates: 6, bb.CardSmokeBomb: 10,
	bb.CardStethoscope: 4, bb.CardThermalBomb: 7, bb.CardVirus: 2,
}

// eventSightings is how often each event is expected to get its drawer seen,
// and eventWorth what else it brings.
var (
	eventSightings = [bb.CardWhereIsHe + 1]float32{
		bb.CardBrownOut: 0.02, bb.CardBuddySystem: 0.2, bb.CardChangeOfPlans: 0.25, bb.CardCrash: 0.8, bb.CardDaydreaming: -0.03,
		bb.CardEspresso: 0.12, bb.CardFreightElevator: 0.25, bb.CardGoWithYourGut: 0.15, bb.CardLostGrip: 0.25, bb.CardShiftChange: 0.1,
		bb.CardShoplifting: 0.05, bb.CardSqueak: 0.3, bb.CardSwitchSigns: 0.15, bb.CardWhereIsHe: 0.25, bb.CardThrowVoice: -0.03,
	}
	eventWorth = [bb.CardWhereIsHe + 1]float32{
		bb.CardHeadsUp: 1, bb.CardJuryRig: 6, bb.CardKeycodeChange: -2, bb.CardLampshade: 18, bb.CardLostGrip: -4,
		bb.CardPeekhole: 1, bb.CardReboot: 0.5, bb.CardTimeLock: -0.5,
	}
)
