package robnrun

// Word is a word that clue 15 allows.
type Word uint8

// The words.
const (
	NoWord Word = iota
	WordDynamite
	WordRam
	WordJackhammer
	WordFlashlight
	WordIDCard
	WordStethoscope
	WordAcid
	WordHeavy
	WordChemicals
	WordFine
	Word0
	Word1
	Word2
	Word3
	Word4
	Word5
	Word6
	Word7
	Word8
	Word9
	WordYes
	WordNo
	WordNone
	WordPlay
	WordExchange
	WordPass
)

// Tool returns the tool that the word names, or NoTool.
func (w Word) Tool() Tool {
	if w > WordAcid {
		return NoTool
	}
	return Tool(w)
}
