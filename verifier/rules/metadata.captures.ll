define void @f(ptr %p, ptr %q) {
  load ptr, ptr %p, !captures !{!"address"} ; error: metadata.captures, mend: load ptr => store ptr %q
  store i8 0, ptr %p, !captures !{!"address"} ; error: metadata.captures, mend: i8 0 => ptr %q
  store ptr %q, ptr %p, !captures !{} ; error: metadata.captures, mend: {} => {!"address"}
  store ptr %q, ptr %p, !captures !{i32 1} ; error: metadata.captures, mend: i32 1 => !"address"
  store ptr %q, ptr %p, !captures !{!"all"} ; error: metadata.captures, mend: all => provenance
  ret void
}
