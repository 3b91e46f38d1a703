package bot

import bb "example.com/heist/burglebros"

// Every weight is in actions unless it says otherwise: 1 is a step toward the work.

// Stealth.
const (
	stealthPrice     float32 = 20    // one sighting, in a crew that is evenly off
	capturePrice     float32 = 1.1   // a factor on the sighting that loses the game
	certainCapture   float32 = 5     // and on walking into it, so that any other risk comes first
	tokenPrice       float32 = 0.13  // a room's token, as a share of stealthPrice
	sightingsBase    float32 = 0.6   // the sightings that a burglar expects on the way out,
	sightingsPerSafe float32 = 0.5   // and for each shut safe
	hastePerDie      float32 = 0.25  // the share by which each pip of the guards makes time dearer
	leastHaste       float32 = 0.7   // or he would dawdle while the guards are slow
	hazardFloor      float32 = 0.1   // keeps a rich burglar from being careless
	corneredShare    float32 = 0.6   // sightings, for ending where the guard will corner him
	chasedShare      float32 = 0.034 // sightings, for ending where he must move on from
	cameraShare      float32 = 0.66  // sightings on a Camera, for each visit of the guard to another
	retreatShare     float32 = 1.2   // sightings, for putting off a floor whose guard will wait
	mostShyness      float32 = 3     // sightings, for an alarm in one decision out of shynessOdds
	dodgeShare       float32 = 0.34  // of a waking guard's danger, for each action in hand
	escapeCare       float32 = 1.2   // of the danger to those whom he leaves behind
)

// Work.
const (
	searchWorth    float32 = 2.2   // a tile that may be the safe or the stairs
	digitWorth     float32 = 3     // a tile of a combination
	idleSightWorth float32 = 0.12  // any other tile
	soonerWorth    float32 = 0.017 // for each action in hand as he peeks
	frontierWorth  float32 = 0.45  // ending beside a wanted tile,
	horizonWorth   float32 = 0.17  // or two steps from one
	spareWorth     float32 = 0.48  // an action that a plan leaves for what it finds
	safeRate       float32 = 1.2   // for each action of cracking saved
	earlyRollShare float32 = 0.32  // of a roll, while digits are face down
	remoteShare    float32 = 0.72  // of work on a safe from another floor
	likelyOpening  float32 = 0.08  // the chance from which a roll is planned to succeed
	earlyOpenCost  float32 = 5     // speeding up the guards of floors that still have work
	prizeWorth     float32 = 3.3   // a card picked up
	hackGain       float32 = 0.62  // the first token on a Computer
	wakeWorth      float32 = 2     // actions in hand on a new floor
	escapeWorth    float32 = 13    // reaching the roof
)

// The pull of each kind of work on a route, against a tile to search.
const (
	digitPull     float32 = 1.4
	safePull      float32 = 1.1
	lootPull      float32 = 2.5
	earlySafeCost float32 = 3.2  // a safe that takes dice, but cannot be opened yet
	waitSlope     float32 = 0.15 // for each step from the stairs, while he waits
)

// What a room adds to a route through it.
const (
	hiddenToll   float32 = 0.65
	deadboltToll float32 = 2.5
	keypadToll   float32 = 4
	alarmToll    float32 = 3.4
	motionToll   float32 = 1.9
	foyerToll    float32 = 0.28
	climbToll    float32 = 3.1 // the advanced Acrobat's climb
)

// The costs of steps, beyond what the forecast shows.
const (
	alarmCost      float32 = 1    // any alarm
	alarmGuessCost float32 = 4.2  // an alarm too deep in a plan to forecast
	hackCost       float32 = 0.46 // a token spent
	blindCost      float32 = 0.1  // a Move onto a face-down tile,
	peekedCost     float32 = 0.1  // or onto one that the plan has peeked at
	blockedWorth   float32 = 0.54 // an action in hand after a barrier stops him
	fallCost       float32 = 7.3  // a fall from a Walkway
	mostPerAction  float32 = 4.5  // more than an action is ever likely to gain, which lets a search give up
	leastGain      float32 = 0.05 // a free act must gain this much
)

// Sharing out the floors.
const (
	neglectCost   float32 = 24   // work on the top floor that nobody is sent to; it doubles for each floor down
	crowdCost     float32 = 17   // each pair on one floor,
	crowdPerDie   float32 = 0.24 // and its share more for each pip of the guard's die past 3
	offPostShare  float32 = 0.41 // of the worth of work on another floor than his own
	helpWorth     float32 = 4.7  // a burglar who has work
	heightWorth   float32 = 3.7  // each floor nearer the roof
	fastGuardCost float32 = 0.39 // each pip of the die of the guard that he must dodge
	travelCost    float32 = 0.54 // each step on the way to a post
)

// Skills and tools.
const (
	lureCost              float32 = 0.66 // the Juicer's alarm
	liftWorth             float32 = 1.8  // an alarm in hand, for the advanced Juicer
	storeWorth            float32 = 1.1  // the advanced Hacker's token
	rigWorth              float32 = 13   // the better of two tools, which the advanced Rigger buys if stealth is cheaper
	swapCost              float32 = 0.7  // the advanced Rook's swap, over its action
	orderCaution          float32 = 3    // a factor on the toll of a room that another is sent into
	spotSoonWorth         float32 = 1.1  // a look at a patrol card that will be drawn this round,
	spotLateWorth         float32 = 0.3  // or later,
	spotShare             float32 = 0.5  // and its share of what the best plan stands to lose
	spotEventWorth        float32 = 0.3  // a look at an event
	toolScale             float32 = 0.9  // a factor on toolWorth
	lastChanceShare       float32 = 0.3  // of a tool's worth, once the way out is open
	forceToll             float32 = 1.6  // the least toll to spend a tool on
	blastShortcut         float32 = 3.5  // the least saving to consider a bomb for
	desperateLoss         float32 = 6    // or the least loss in the best plan without one
	newStairsWorth        float32 = 8    // a hole that ends the search for the stairs
	entranceDistanceWorth float32 = 0.4  // each step between the entrance and the guard, against one room nearby
	eventFear             float32 = 0.44 // a factor on eventSightings,
	eventFearPerDie       float32 = 0.1  // and more for each pip of the guard's die
	eventMateShare        float32 = 0.7  // of an event's danger, for another on the floor
	eventBias             float32 = 0.5  // what else is lost by drawing an unknown event
)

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
