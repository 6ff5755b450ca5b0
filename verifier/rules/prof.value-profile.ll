define void @f(ptr %p) {
  call void %p(), !prof !{!"VP", i32 0} ; error: prof.value-profile, fix: i32 0 => i32 0, i64 9, i64 1, i64 9
  call void %p(), !prof !{!"VP", !"calls", i64 9, i64 1, i64 9} ; error: prof.value-profile, fix: !"calls" => i32 0
  call void %p(), !prof !{!"VP", i32 3, i64 9, i64 1, i64 9} ; error: prof.value-profile, fix: i32 3 => i32 0
  call void %p(), !prof !{!"VP", i32 0, i64 9, i64 1, i64 9, i64 2} ; error: prof.value-profile, fix: , i64 2 =>
  load ptr, ptr %p, !prof !{!"VP", i32 0, i64 9, i64 1, i64 9} ; error: prof.value-profile, fix: i32 0 => i32 2
  ret void
}
