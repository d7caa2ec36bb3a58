package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func manualPages(t *testing.T) []string {
	root := judge.Root(t)
	pages, _ := filepath.Glob(root + "/docs/*.md")
	return append(pages, root+"/README.md", root+"/CONTRIBUTING.md")
}

// TestManual follows each page in a copy of the examples. A block marked file=NAME
// is saved under that name, and checked if it is a program. An sh block that
// starts shadec is run, and so is a console block, whose output must be what it shows.
func TestManual(t *testing.T) {
	bin := t.TempDir()
	put(t, bin+"/shadec", "#!/bin/sh\nexec '"+commandPath(t)+"' \"$@\"\n")
	if err := os.Chmod(bin+"/shadec", 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	examples, followed := os.DirFS(judge.Root(t)+"/examples"), 0
	fenced := regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$")
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.CopyFS("examples", examples); err != nil {
				t.Fatal(err)
			}
			for _, block := range fenced.FindAllStringSubmatch(contentOf(t, page), -1) {
				switch language, name, text := block[1], block[2], block[3]; {
				case name != "":
					if put(t, name, text); compiler.ProgramLanguage(os.DirFS("."), name) != "" && !strings.Contains(text, "// wrong") {
						shadec(t, 0, "check "+name+openGLIfAsked(text))
					}
				case language == "console":
					followSession(t, text)
				case language == "sh" && regexp.MustCompile(`(?m)^shadec `).MatchString(text):
					followCommands(t, text)
				default:
					continue
				}
				followed++
			}
		})
	}
	if followed < 10 {
		t.Errorf("followed only %d examples", followed)
	}
}

// openGLIfAsked gives the flag that an example needs, if a comment in it names that.
func openGLIfAsked(text string) string {
	if strings.Contains(text, "--target-env=opengl") {
		return " --target-env=opengl"
	}
	return ""
}

// followCommands runs a script. A verb that runs until interrupted is, once it is ready.
func followCommands(t *testing.T, script string) {
	shell := exec.Command("bash", "-ec", "trap : INT\n"+script)
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := shell.StdoutPipe()
	if shell.Stderr = shell.Stdout; err == nil {
		err = shell.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		log.WriteString(lines.Text() + "\n")
		if strings.HasSuffix(lines.Text(), "; watching") || strings.HasPrefix(lines.Text(), "previewing at") {
			syscall.Kill(-shell.Process.Pid, syscall.SIGINT)
		}
	}
	if err := shell.Wait(); err != nil || strings.Contains(log.String(), "error: ") {
		t.Errorf("%s%v\n%.2000s", script, err, &log)
	}
}

func followSession(t *testing.T, session string) {
	for _, step := range strings.Split("\n"+session, "\n$ ")[1:] {
		line, want, _ := strings.Cut(step, "\n")
		got, _ := exec.Command("bash", "-c", line).CombinedOutput()
		if strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
			t.Errorf("%s printed:\n%s\nbut the manual shows:\n%s", line, got, want)
		}
	}
}

func TestManualLinks(t *testing.T) {
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)]*))?\)`), regexp.MustCompile(`[^\w\- ]`)
	code := regexp.MustCompile("(?ms)^```.*?^```$|`[^`\n]*`")
	for _, page := range manualPages(t) {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(contentOf(t, page), "code"), -1) {
			path := page
			if match[1] != "" {
				path = filepath.Join(filepath.Dir(page), match[1])
			}
			_, err := os.Stat(path)
			found := err == nil && match[2] == ""
			if err == nil && !found {
				for line := range strings.Lines(contentOf(t, path)) {
					heading := strings.ToLower(strings.TrimSpace(strings.TrimLeft(line, "#")))
					found = found || line[0] == '#' && strings.ReplaceAll(notInAnchor.ReplaceAllString(heading, ""), " ", "-") == match[2]
				}
			}
			if !found {
				t.Errorf("%s: the link %s leads nowhere", filepath.Base(page), match[0])
			}
		}
	}
}
