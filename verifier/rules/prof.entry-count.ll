define void @a() !prof !{!"entries", i64 1} { ; error: prof.entry-count, fix: "entries => "function_entry_count
  ret void
}
define void @b() !prof !{!"function_entry_count", !"1"} { ; error: prof.entry-count, fix: !"1" => i64 1
  ret void
}
