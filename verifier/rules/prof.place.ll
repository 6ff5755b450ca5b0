declare !prof !0 void @declared() ; error: prof.place, fix: !prof !0 =>
define ptr @twice() !prof !0 !prof !0 { ; error: prof.place, fix: !prof !0 =>
  ret ptr null
}
@chosen = ifunc void (), ptr @twice, !prof !0 ; error: prof.place, fix: , !prof !0 =>
!0 = !{!"function_entry_count", i64 1}
