package main

import "errors"

func testVerb(c *command, args []string) error { return errors.New("this build has no evaluator") }
