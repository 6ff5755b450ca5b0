define void @a() !prof !{!"entries", i64 1} { ; error: prof.entry-count, mend: "entries => "function_entry_count
  ret void
}
define void @b() !prof !{!"function_entry_count", !"1"} { ; error: prof.entry-count, mend: !"1" => i64 1
  ret void
}
