package burglebros_test

import "testing"

func TestAlarms(t *testing.T) {
	run(t, []rule{
		{"ALARM-1 none arises where the guard is", "1B1 fingerprint; G1 1B1>1A4",
			"go 1B1; = 1B1 !alarm; = G1 1B1>1A4"},
		{"ALARM-1 nor where one already is", "config newest_alarm=on; 1B1 fingerprint alarm; 1C4 plain alarm; G1 1D4>1C4",
			"go 1B1; = told !alarm; = G1 1D4>1C4"},
		{"ALARM-2 in the Office Job the new alarm is his destination", "config job=office; 1B1 fingerprint; 1C4 laser alarm; G1 1D4>1C4",
			"go 1B1; = G1 1D4>1B1"},
		{"ALARM-2 in the others the nearest is", "1B1 fingerprint; 1C4 laser alarm; G1 1D4>1C4",
			"go 1B1; = G1 1D4>1C4"},
		{"ALARM-2 the switch overrides the job", "config job=office newest_alarm=off; 1B1 fingerprint; 1C4 laser alarm; G1 1D4>1C4",
			"go 1B1; = G1 1D4>1C4"},
		{"ALARM-3 a token from any floor cancels a Fingerprint", "1B1 fingerprint; 3C3 fingerprint-computer hacks=2",
			"go 1B1; = legal : cancel trip; cancel-stored ! ALARM-3; cancel; = 1B1 !alarm; = 3C3 hacks=1"},
		{"ALARM-3 a Laser", "1B1 laser; 3C3 laser-computer hacks=1",
			"go 1B1; = legal : pay cancel trip; cancel; = 3C3 hacks=0; = turn actions=3"},
		{"ALARM-3 a Motion tile", "1B1 motion; 3C3 motion-computer hacks=1",
			"go 1B1; go 1A1; = question at=1B1; cancel; = 1B1 !alarm; = P1 1A1"},
		{"ALARM-3 the token may be kept", "1B1 fingerprint; 3C3 fingerprint-computer hacks=1",
			"go 1B1; trip; = 1B1 alarm; = 3C3 hacks=1"},
		{"ALARM-3 no other alarm can be hacked", "1B1 detector; P1 virus; P2 hacker-advanced token",
			"go 1B1; = 1B1 alarm"},
		{"ALARM-3 there is no choice when no alarm could arise", "1B1 laser alarm; 3C3 laser-computer hacks=1",
			"go 1B1; = table phase=actions; = turn actions=3"},
		{"ALARM-4 of alarms that arise together he takes the nearest",
			"config job=office; 1A1 camera; 1D1 camera; 1C4 camera; G1 die=1; turn spent=3",
			"end; = 1A1 alarm; = 1D1 alarm; = G1 1C4>1D1"},
	})
}
