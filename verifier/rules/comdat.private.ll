target triple = "x86_64-pc-windows-msvc"
$g = comdat any
@g = private global i32 0, comdat ; error: comdat.private, fix: private => internal
