; minimized, reaches 61cb1961 61d47183
@g12 = global i8 0, !implicit.ref !0, !implicit.ref !0, !implicit.ref !0, !implicit.ref !0, !implicit.ref !0, !implicit.ref !0, !implicit.ref !0
!0 = !{ptr null}
