// Package sim plays any [heist.Game] many times over, and says who wins, how
// and why, with 95% intervals.
//
// [New] makes a [Simulator] from a game's New function. Its Run takes a config
// and a [Plan], and returns a [Result], which prints as a table and marshals
// as JSON. Package report draws it. A plan can vary options to compare them,
// and a run can be stopped, resumed, or split into shards for [Merge].
//
// Game n of a run depends only on the seed and n, and all counts are whole
// numbers. So a result has the same bytes however the work was split.
//
// # The files
//
// They follow a run from its plan to its result.
//
//	simulator.go          a game with its bots and measures, which prepares a job
//	simulator_bots.go     bots by name, and their versions
//	plan.go               what decides the results, with its defaults and limits
//	plan_sweep.go         the grid of settings that a plan's axes make
//	plan_lineups.go       the bots of each setting, for levels and tournaments
//	plan_config.go        the config of each setting
//	job.go                a checked run, and the options that change no result
//	pool.go               hands games to workers, and takes them back in order
//	pool_worker.go        one goroutine that plays batches of games
//	pool_heartbeat.go     how a worker that is stuck is noticed
//	play_setup.go         one setting's game and bots, ready to play
//	play_game.go          plays one game
//	play_bots.go          asks a bot for its move, and keeps its memory
//	play_events.go        a finished game's events, as lines of JSON
//	play_cards.go         the cards and events that came up in it
//	play_outcome.go       what is kept of a finished game
//	play_failure.go       what is kept of one that went wrong
//	counts_header.go      which run some counts belong to, and its id
//	counts_run.go         the counts of a run or a shard
//	counts_setting.go     the counts of one setting
//	counts_cards.go       the counts of its cards and events
//	counts_effects.go     each option's own effect in a grid
//	counts_tournament.go  which bot was ahead of which
//	output.go             where counts and rows go during a run
//	output_csv.go         a game as a row of CSV
//	output_rows.go        the copy of the CSV that lets a run resume and merge
//	shard.go              a run's parts
//	shard_file.go         counts as a file
//	shard_merge.go        joins shards
//	result.go             the types of a result
//	result_summary.go     turns counts into rates and figures
//	result_curve.go       follows a rate or figure through the settings
//	result_cards.go       win rates with and without each card
//	result_tournament.go  the cross-table and the ratings
//	result_claims.go      what can fairly be said of a run
//	result_findings.go    those claims as sentences, joined across levels
//	result_tables.go      tables that the terminal and the report share
//	result_text.go        a result as text for a terminal
//	tune.go               searches a sweep for a target, and confirms the best
//	tune_target.go        what it searches for
package sim
