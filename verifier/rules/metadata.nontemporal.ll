define void @f(ptr %p) {
  store i8 0, ptr %p, !nontemporal !0 ; error: metadata.nontemporal, fix: i1 true => i32 1
  ret void
}

!0 = !{i1 true}
