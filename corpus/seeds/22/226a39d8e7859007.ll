; minimized, reaches 33097fcd 33098154 3309815e 330981f4 330b66b2 330b66b9 330b66cd
!0 = !DIMacro( type: 2
