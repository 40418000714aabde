package cards

// Show is much quicker than CountCribbage, for the test that counts every hand there is.
var Show = show
