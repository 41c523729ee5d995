# Raise the version with any change to this folder that can move a number.
version: "2"

# What the best, second-best, … claim with a signal pays, in percent of the signal's weight.
# Fifths are easy with a pencil. With the weights in signals/, an attribute reaches the cap only when
# nearly every one of its signals is asserted three or four times, so a long sales page rarely does.
ladder: [100, 60, 40, 20, 0]

hedged_percent: 50
cap: 100

# Each band starts at about five times the last: a candle, a reading, a session, a course, a mastermind.
price_bands:
  - {from_dollars: 0, percent: 20}
  - {from_dollars: 20, percent: 40}
  - {from_dollars: 100, percent: 60}
  - {from_dollars: 500, percent: 80}
  - {from_dollars: 2000, percent: 100}
