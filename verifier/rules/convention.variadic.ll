declare fastcc void @f(...) ; error: convention.variadic, mend: fastcc =>
