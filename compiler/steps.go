package compiler

import (
	"cmp"
	"context"
	"io/fs"
)

// Preprocessed is the output of Preprocess. Its bytes are private to one version of the compiler.
type Preprocessed struct {
	// Tokens has what Check reads, and Origins the text that its messages quote.
	Tokens, Origins []byte
	Warnings        []Diagnostic
	Sources
}

// Checked is the output of Check. Its bytes are private to one version of the compiler.
type Checked struct {
	// IR holds no positions, and nothing that the entry points do not reach, so it
	// changes only when an output may. Of the targets it depends only on whether C is among
	// them, and whether any other is: a BuildLang file holds other programs for the CPU.
	IR []byte
	// Positions is empty unless Options.Debug or Options.LineDirectives is set.
	Positions []byte
	Warnings  []Diagnostic
}

// Preprocess is the first step of Compile, and the only one that reads files.
func Preprocess(ctx context.Context, fsys fs.FS, files []string, options Options) (*Preprocessed, error) {
	j, err := newJob(ctx, fsys, options)
	if err == nil {
		err = j.chooseLanguage(files)
	}
	if err != nil {
		return nil, err
	}
	units := j.newUnits()
	encoded := make([][]byte, len(units))
	inParallel(len(units), func(i int) {
		j.preprocess(units[i], files)
		encoded[i], units[i].streams = encodeUnit(units[i]), nil
	})
	warnings, err := j.report(units)
	if err != nil {
		return nil, err
	}
	return &Preprocessed{encodeTokens(j.Language, encoded), encodeOrigins(units), warnings, sourcesOf(units)}, nil
}

// Check is the second step, and takes the same options as the first. It finds every
// remaining error, also what any of the targets cannot express.
func Check(ctx context.Context, pre *Preprocessed, options Options) (*Checked, error) {
	j, err := newJob(ctx, nil, options)
	if err != nil {
		return nil, err
	}
	units := j.newUnits()
	encoded, err := j.decodeTokens(pre.Tokens)
	if err == nil {
		err = decodeOrigins(pre.Origins, units)
	}
	if err != nil {
		return nil, err
	}
	failures := make([]error, len(units))
	inParallel(len(units), func(i int) {
		if failures[i] = decodeUnit(encoded[i], units[i]); failures[i] == nil {
			j.check(units[i], j.sides())
		}
	})
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	if _, err := j.report(units); err != nil {
		return nil, err
	}
	b := newBuild(units, j.keepsPositions())
	checked := &Checked{}
	checked.IR, checked.Positions = b.encode(j.keepsPositions())

	// A back end is the one judge of what its target can express, and costs far less than an action.
	var trial Result
	j.Reflect = false
	if err := j.emitAll(b, &trial); err != nil {
		return nil, err
	}
	checked.Warnings = trial.Warnings
	return checked, nil
}

// Emit is the last step, for one target of those that Check was told. Of the options
// it reads only Env, SPIRVVersion, Debug, LineDirectives, FlipY and ClipDepth. The
// result always has its manifest.
func Emit(ctx context.Context, checked *Checked, target string, options Options) (*Result, error) {
	j, err := newJob(ctx, nil, Options{
		Targets: []string{target}, Env: options.Env, SPIRVVersion: options.SPIRVVersion, Debug: options.Debug,
		LineDirectives: options.LineDirectives, FlipY: options.FlipY, ClipDepth: options.ClipDepth, Reflect: true, NoWarnings: true,
		HostDefaults: true, // Check has judged that
	})
	if err != nil {
		return nil, err
	}
	if j.keepsPositions() && len(checked.Positions) == 0 {
		return nil, usagef("debug information needs positions, which Check gives only when asked for them too")
	}
	b, err := decodeBuild(checked)
	if err != nil {
		return nil, err
	}
	result := &Result{}
	if err := j.emitAll(b, result); err != nil {
		return nil, err
	}
	return result, nil
}
