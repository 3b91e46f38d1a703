package bot

// expertWeights is written by TestLearn, as README.md says.
var expertWeights = weights{
	stealthPrice: 25.1, capturePrice: 1.77, certainCapture: 5, tokenPrice: 0.113, sightingsBase: 0.404,
	sightingsPerSafe: 0.543, hastePerDie: 0.219, leastHaste: 0.557, hazardFloor: 0.105, corneredShare: 0.567,
	chasedShare: 0.0525, cameraShare: 0.951, retreatShare: 0.857, mostShyness: 3, dodgeShare: 0.294,
	escapeCare: 1.01, searchWorth: 1.93, digitWorth: 2.37, idleSightWorth: 0.146, soonerWorth: 0.0163,
	frontierWorth: 0.503, horizonWorth: 0.252, spareWorth: 0.411, safeRate: 1.18, earlyRollShare: 0.27,
	remoteShare: 0.72, likelyOpening: 0.104, earlyOpenCost: 3.78, prizeWorth: 3.94, hackGain: 0.857,
	wakeWorth: 1.79, escapeWorth: 8.26, digitPull: 1.67, safePull: 0.902, lootPull: 2.96,
	earlySafeCost: 5.78, waitSlope: 0.23, hiddenToll: 0.588, deadboltToll: 3.43, keypadToll: 2.84,
	alarmToll: 3.07, motionToll: 1.22, foyerToll: 0.307, climbToll: 3.1, alarmCost: 0.498,
	alarmGuessCost: 5.92, hackCost: 0.401, blindCost: 0.0906, peekedCost: 0.118, blockedWorth: 0.654,
	fallCost: 12.9, mostPerAction: 4.5, leastGain: 0.05, neglectCost: 22, crowdCost: 14.2,
	crowdPerDie: 0.249, offPostShare: 0.446, helpWorth: 8.24, heightWorth: 3.83, fastGuardCost: 0.249,
	travelCost: 0.498, lureCost: 0.451, liftWorth: 1.8, storeWorth: 1.1, rigWorth: 13,
	swapCost: 0.7, orderCaution: 3, spotSoonWorth: 0.903, spotLateWorth: 0.261, spotShare: 0.282,
	spotEventWorth: 0.3, toolScale: 0.909, lastChanceShare: 0.458, forceToll: 1.67, blastShortcut: 4.13,
	desperateLoss: 6.3, newStairsWorth: 7.91, entranceDistanceWorth: 0.387, eventFear: 0.353, eventFearPerDie: 0.108,
	eventMateShare: 0.918, eventTrust: 0.806, eventBias: 0.514,
}
