$g = comdat any
@g = external global i32, comdat ; error: comdat.declaration, fix: , comdat =>
