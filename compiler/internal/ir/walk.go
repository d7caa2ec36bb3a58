package ir

// WalkStmts calls visit for each statement of a block, then for those inside it.
// It does not look into Do expressions.
func (f *Func) WalkStmts(block Block, visit func(StmtID)) {
	for i := range block.Len {
		id := f.Children[block.First+i]
		visit(id)
		if s := &f.Stmts[id]; s.Init.Len|s.Body.Len|s.Tail.Len != 0 {
			f.WalkStmts(f.Stmts[id].Init, visit)
			f.WalkStmts(f.Stmts[id].Body, visit)
			f.WalkStmts(f.Stmts[id].Tail, visit)
		}
	}
}

// WalkExpr calls visit for the operands of an expression, if there is one, then for the expression.
func (f *Func) WalkExpr(id ExprID, visit func(ExprID)) {
	if id == 0 {
		return
	}
	for i := range int(f.Exprs[id].Args.Len) {
		f.WalkExpr(f.Arg(id, i), visit)
	}
	visit(id)
}

// WalkExprs calls WalkExpr for every statement of f. Unlike ranging over Exprs,
// it leaves out what earlier passes have dropped.
func (f *Func) WalkExprs(visit func(ExprID)) {
	f.WalkStmts(f.Body, func(id StmtID) { f.WalkExpr(f.Stmts[id].Expr, visit) })
}

// RewriteExpr replaces each node of a tree, operands first, by what rewrite returns
// for it. New nodes are not visited, and take the position of the node they replace.
func (b *Builder) RewriteExpr(id ExprID, rewrite func(ExprID) ExprID) ExprID {
	if id == 0 {
		return 0
	}
	for i := range int(b.F.Exprs[id].Args.Len) {
		b.F.SetArg(id, i, b.RewriteExpr(b.F.Arg(id, i), rewrite))
	}
	b.Pos = b.F.Exprs[id].Pos
	return rewrite(id)
}

// RewriteExprs calls RewriteExpr for every statement of the current function.
// To put statements before a node, rewrite returns a Do, and the pass ends with pass.Order.
func (b *Builder) RewriteExprs(rewrite func(ExprID) ExprID) {
	b.F.WalkStmts(b.F.Body, func(id StmtID) {
		e := b.RewriteExpr(b.F.Stmts[id].Expr, rewrite)
		b.F.Stmts[id].Expr = e
	})
}

// RewriteStmts rebuilds the current function's blocks, innermost first. For each
// statement, rewrite adds what takes its place; b.Keep(id) keeps it.
func (b *Builder) RewriteStmts(rewrite func(StmtID)) { b.F.Body = b.RewriteBlock(b.F.Body, rewrite) }

// RewriteBlock is RewriteStmts for one block.
func (b *Builder) RewriteBlock(block Block, rewrite func(StmtID)) Block {
	if block.Len == 0 {
		return block
	}
	mark := b.Begin()
	for i := range block.Len {
		id := b.F.Children[block.First+i]
		s := b.F.Stmts[id]
		s.Init = b.RewriteBlock(s.Init, rewrite)
		s.Body = b.RewriteBlock(s.Body, rewrite)
		s.Tail = b.RewriteBlock(s.Tail, rewrite)
		b.F.Stmts[id], b.Pos = s, s.Pos
		rewrite(id)
	}
	return b.EndOver(mark, block)
}

// EndOver is End for a block that replaces old, whose room it takes if it fits.
func (b *Builder) EndOver(mark Mark, old Block) Block {
	if b.Since(mark) > int(old.Len) {
		return b.End(mark)
	}
	old.Len = uint32(copy(b.F.List(old), b.open[mark:]))
	b.open = b.open[:mark]
	return old
}

// EachFunc makes each function of the module current in turn, and calls visit.
// Functions that visit adds are left out.
func (b *Builder) EachFunc(visit func(FuncID)) {
	for id, n := FuncID(1), len(b.M.Funcs); int(id) < n; id++ {
		b.F = b.M.Funcs[id]
		visit(id)
	}
}
