; minimized, reaches 33094302
!0 = !DISubprogram( file: !26, file:
