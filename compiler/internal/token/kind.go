package token

// A Kind is the class of a token. Keywords are Idents: which words are keywords
// depends on the version and the extensions, so the parser decides.
type Kind uint8

// The kinds of token. Other, Hash and HashHash never leave the preprocessor.
const (
	EOF Kind = iota
	Ident
	Number // Text is the spelling, not yet checked
	String // Text is what stands between the quotes, escapes as written
	Other  // a character that GLSL does not use

	LParen        // (
	RParen        // )
	LBracket      // [
	RBracket      // ]
	LBrace        // {
	RBrace        // }
	Dot           // .
	Comma         // ,
	Colon         // :
	Semicolon     // ;
	Question      // ?
	Plus          // +
	Minus         // -
	Star          // *
	Slash         // /
	Percent       // %
	Shl           // <<
	Shr           // >>
	Less          // <
	Greater       // >
	LessEqual     // <=
	GreaterEqual  // >=
	Equal         // ==
	NotEqual      // !=
	Amp           // &
	Caret         // ^
	Pipe          // |
	AndAnd        // &&
	XorXor        // ^^
	OrOr          // ||
	Bang          // !
	Tilde         // ~
	Inc           // ++
	Dec           // --
	Assign        // =
	PlusAssign    // +=
	MinusAssign   // -=
	StarAssign    // *=
	SlashAssign   // /=
	PercentAssign // %=
	ShlAssign     // <<=
	ShrAssign     // >>=
	AmpAssign     // &=
	CaretAssign   // ^=
	PipeAssign    // |=
	Hash          // #
	HashHash      // ##

	// KindCount is the number of kinds.
	KindCount
)

var spellings = [KindCount]string{
	EOF: "end of file", Ident: "identifier", Number: "number", String: "string", Other: "character",
	LParen: "(", RParen: ")", LBracket: "[", RBracket: "]", LBrace: "{", RBrace: "}",
	Dot: ".", Comma: ",", Colon: ":", Semicolon: ";", Question: "?", Plus: "+",
	Minus: "-", Star: "*", Slash: "/", Percent: "%", Shl: "<<", Shr: ">>",
	Less: "<", Greater: ">", LessEqual: "<=", GreaterEqual: ">=", Equal: "==", NotEqual: "!=",
	Amp: "&", Caret: "^", Pipe: "|", AndAnd: "&&", XorXor: "^^", OrOr: "||",
	Bang: "!", Tilde: "~", Inc: "++", Dec: "--", Assign: "=", PlusAssign: "+=",
	MinusAssign: "-=", StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=", ShlAssign: "<<=", ShrAssign: ">>=",
	AmpAssign: "&=", CaretAssign: "^=", PipeAssign: "|=", Hash: "#", HashHash: "##",
}

// String returns a punctuator's spelling, or the name of any other kind.
func (k Kind) String() string { return spellings[k] }
