define void @f(ptr %p, ptr %q) {
  load ptr, ptr %p, !captures !{!"address"} ; error: metadata.captures, fix: load ptr => store ptr %q
  store i8 0, ptr %p, !captures !{!"address"} ; error: metadata.captures, fix: i8 0 => ptr %q
  store ptr %q, ptr %p, !captures !{} ; error: metadata.captures, fix: {} => {!"address"}
  store ptr %q, ptr %p, !captures !{i32 1} ; error: metadata.captures, fix: i32 1 => !"address"
  store ptr %q, ptr %p, !captures !{!"all"} ; error: metadata.captures, fix: all => provenance
  ret void
}
