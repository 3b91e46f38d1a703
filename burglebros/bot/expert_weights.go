package bot

// expertWeights is written by TestLearn, as README.md says.
var expertWeights = weights{
	stealthPrice: 24.1, capturePrice: 1.23, certainCapture: 5, tokenPrice: 0.137, sightingsBase: 0.444,
	sightingsPerSafe: 0.412, hastePerDie: 0.262, leastHaste: 0.628, hazardFloor: 0.104, corneredShare: 0.481,
	chasedShare: 0.0457, cameraShare: 0.919, retreatShare: 1.22, mostShyness: 3, dodgeShare: 0.33,
	escapeCare: 1.46, searchWorth: 2.47, digitWorth: 3.17, idleSightWorth: 0.125, soonerWorth: 0.0151,
	frontierWorth: 0.469, horizonWorth: 0.237, spareWorth: 0.504, safeRate: 0.901, earlyRollShare: 0.331,
	remoteShare: 0.72, likelyOpening: 0.0982, earlyOpenCost: 4.43, prizeWorth: 3.71, hackGain: 0.732,
	wakeWorth: 1.7, escapeWorth: 13.6, digitPull: 1.39, safePull: 1.36, lootPull: 2.58,
	earlySafeCost: 4.12, waitSlope: 0.149, hiddenToll: 0.483, deadboltToll: 2.41, keypadToll: 3.35,
	alarmToll: 3.67, motionToll: 1.58, foyerToll: 0.266, climbToll: 3.1, alarmCost: 0.873,
	alarmGuessCost: 6.03, hackCost: 0.428, blindCost: 0.115, peekedCost: 0.0929, blockedWorth: 0.705,
	fallCost: 8.48, mostPerAction: 4.5, leastGain: 0.05, neglectCost: 25.4, crowdCost: 17,
	crowdPerDie: 0.2, offPostShare: 0.519, helpWorth: 6.66, heightWorth: 4.59, fastGuardCost: 0.319,
	travelCost: 0.576, lureCost: 0.666, liftWorth: 1.8, storeWorth: 1.1, rigWorth: 13,
	swapCost: 0.7, orderCaution: 2.98, spotSoonWorth: 1.03, spotLateWorth: 0.289, spotShare: 0.369,
	spotEventWorth: 0.3, toolScale: 0.857, lastChanceShare: 0.33, forceToll: 1.53, blastShortcut: 3.87,
	desperateLoss: 6.11, newStairsWorth: 7.52, entranceDistanceWorth: 0.422, eventFear: 0.461, eventFearPerDie: 0.0964,
	eventMateShare: 0.795, eventTrust: 0.978, eventBias: 0.55,
}
