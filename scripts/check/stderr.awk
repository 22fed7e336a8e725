# Shows the start of a solution's stderr. Needs display.awk.

!NF { next }

NR > 5 { exit }

{ print "  stderr: " clip($0, 1, 160) }
