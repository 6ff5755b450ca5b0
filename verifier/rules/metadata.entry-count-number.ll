define void @f() !prof !0 {
  ret void
}

!0 = !{!"function_entry_count", ptr null} ; error: metadata.entry-count-number, fix: ptr null => i64 7
