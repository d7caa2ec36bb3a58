package main

import "errors"

func runVerb(c *command, args []string) error { return errors.New("this build has no evaluator") }
