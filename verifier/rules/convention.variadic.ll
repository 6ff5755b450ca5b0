declare fastcc void @f(...) ; error: convention.variadic, fix: fastcc =>
