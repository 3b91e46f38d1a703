package bot

import bb "example.com/heist/burglebros"

// Every weight is in actions unless it says otherwise: 1 is a step toward the work.

// Stealth.
var (
	stealthPrice     float32 = 20    // one sighting, in a crew that is evenly off
	capturePrice     float32 = 1.1   // a factor on the sighting that loses the game
	certainCapture   float32 = 5     // and on walking into it, so that any other risk comes first
	tokenPrice       float32 = 0.13  // a room's token, as a share of stealthPrice
	sightingsBase    float32 = 0.61  // the sightings that a burglar expects on the way out,
	sightingsPerSafe float32 = 0.49  // and for each shut safe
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
var (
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
	escapeWorth    float32 = 13
)

// The pull of each kind of work on a route, against a tile to search.
var (
	digitPull     float32 = 1.4
	safePull      float32 = 1.1
	lootPull      float32 = 2.5
	earlySafeCost float32 = 3.2
	waitSlope     float32 = 0.15 // for each step from the stairs, while he waits
)

// What a room adds to a route through it.
var (
	hiddenToll   float32 = 0.65
	deadboltToll float32 = 2.5
	keypadToll   float32 = 4
	alarmToll    float32 = 3.4
	motionToll   float32 = 1.9
	foyerToll    float32 = 0.28
	climbToll    float32 = 3.1
)

// The costs of steps, beyond what the forecast shows.
var (
	alarmCost      float32 = 0.97
	alarmGuessCost float32 = 4.2 // an alarm too deep in a plan to forecast
	hackCost       float32 = 0.46
	blindCost      float32 = 0.1
	peekedCost     float32 = 0.087
	blockedWorth   float32 = 0.54 // an action in hand after a barrier stops him
	fallCost       float32 = 7.3
	mostPerAction  float32 = 4.5  // more than an action is ever likely to gain, which lets a search give up
	leastGain      float32 = 0.05 // a free act must gain this much
)

// Sharing out the floors.
var (
	neglectCost   float32 = 24   // work on the top floor that nobody is sent to; it doubles for each floor down
	crowdCost     float32 = 17   // each pair on one floor,
	crowdPerDie   float32 = 0.24 // and its share more for each pip of the guard's die past 3
	offPostShare  float32 = 0.41 // of the worth of work on another floor than his own
	helpWorth     float32 = 4.7  // a burglar who has work
	heightWorth   float32 = 3.7  // each floor nearer the roof
	fastGuardCost float32 = 0.39 // each pip of the die of the guard that he must dodge
	travelCost    float32 = 0.54
)

// Skills and tools.
var (
	lureCost              float32 = 0.66
	liftWorth             float32 = 1.8
	storeWorth            float32 = 1.1
	rigWorth              float32 = 13
	swapCost              float32 = 0.69
	orderCaution          float32 = 3 // a factor on the toll of a room that another is sent into
	spotSoonWorth         float32 = 1.1
	spotLateWorth         float32 = 0.3
	spotShare             float32 = 0.51
	spotEventWorth        float32 = 0.29
	toolScale             float32 = 0.89
	lastChanceShare       float32 = 0.31 // of a tool's worth, once the way out is open
	forceToll             float32 = 1.6  // the least toll to spend a tool on
	blastShortcut         float32 = 3.5  // the least saving to consider a bomb for
	desperateLoss         float32 = 5.9
	newStairsWorth        float32 = 8
	entranceDistanceWorth float32 = 0.4
	eventFear             float32 = 0.44
	eventFearPerDie       float32 = 0.099
	eventMateShare        float32 = 0.69
	eventBias             float32 = 0.49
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
