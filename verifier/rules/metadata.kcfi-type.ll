declare !kcfi_type !{} void @a() ; error: metadata.kcfi-type, fix: {} => {i32 1}
declare !kcfi_type !{null} void @b() ; error: metadata.kcfi-type, fix: null => i32 1
declare !kcfi_type !{!"hash"} void @c() ; error: metadata.kcfi-type, fix: !"hash" => i32 1
declare !kcfi_type !{ptr null} void @d() ; error: metadata.kcfi-type, fix: ptr null => i32 1
declare !kcfi_type !{i64 1} void @e() ; error: metadata.kcfi-type, fix: i64 => i32
define void @f() !kcfi_type !{i32 1} !kcfi_type !{i32 2} { ; error: metadata.kcfi-type, fix: !kcfi_type !{i32 2} =>
  ret void
}
