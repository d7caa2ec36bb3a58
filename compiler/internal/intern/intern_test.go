package intern

import (
	"strconv"
	"testing"
)

func TestTable(t *testing.T) {
	var table Table
	if table.Lookup("a") != 0 || table.Intern("") != 0 || table.Len() != 1 {
		t.Fatal("an empty table has a name")
	}
	for range 2 {
		for i := 1; i <= 10_000; i++ {
			text := strconv.Itoa(i)
			if id := table.Intern(text); id != ID(i) || table.Lookup(text) != id || table.Text(id) != text {
				t.Fatalf("%s has ID %d", text, id)
			}
		}
	}
	if table.Lookup("0") != 0 || table.Len() != 10_001 {
		t.Errorf("the table has %d names", table.Len())
	}
}
