package l5rbattle_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inspectSource visits every node of the module's Go files, but for its tests.
func inspectSource(t *testing.T, visit func(at token.Position, node ast.Node)) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()), node)
		}
		return err
	}))
}

func onlyDeclares(first ast.Stmt) bool {
	assignment, ok := first.(*ast.AssignStmt)
	return first == nil || ok && assignment.Tok == token.DEFINE
}

func swaps(a *ast.AssignStmt) bool {
	spelled := types.ExprString
	return len(a.Rhs) == 2 && spelled(a.Lhs[0]) == spelled(a.Rhs[1]) && spelled(a.Lhs[1]) == spelled(a.Rhs[0])
}

// These are the rules of style for which golangci-lint has no check.
func TestAStatementHasOneEffect(t *testing.T) {
	inspectSource(t, func(at token.Position, node ast.Node) {
		fault := ""
		switch n := node.(type) {
		case *ast.IfStmt:
			if !onlyDeclares(n.Init) {
				fault = "an if hides a statement"
			}
		case *ast.SwitchStmt:
			if !onlyDeclares(n.Init) {
				fault = "a switch hides a statement"
			}
		case *ast.AssignStmt:
			if n.Tok == token.ASSIGN && len(n.Rhs) > 1 && !swaps(n) {
				fault = "one statement makes several assignments"
			}
		case *ast.MapType:
			if types.ExprString(n.Key) == "bool" {
				fault = "a map stands in for an if"
			}
		}
		if fault != "" {
			t.Errorf("%v: %s", at, fault)
		}
	})
}

func TestNoTypeHasTooManyMethods(t *testing.T) {
	methods := map[string]int{}
	inspectSource(t, func(at token.Position, node ast.Node) {
		if f, ok := node.(*ast.FuncDecl); ok && f.Recv != nil {
			receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
			methods[filepath.Dir(at.Filename)+"."+receiver]++
		}
	})
	require.NotEmpty(t, methods)
	for receiver, count := range methods {
		assert.LessOrEqual(t, count, 60, receiver)
	}
}
