; minimized, reaches 603012f5
!6 = !DISubroutineType( flags: DIFlagAllCallsDescribedx
