; minimized, reaches 330922cb
!
6 = !DISubroutineType flags: DIFlagAllCallsDescribedx
