; The full edition's installer. installer.py defines the names in capitals.

; The makers' own NSIS has only 32-bit stubs. Debian's has these too, and wine64 runs no others.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma ; slow, but zlib's result is half as large again

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define PROGRAM "$INSTDIR\solver_app.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "${KEY}.Puzzle"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${KEY}"

Name "${NAME}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME} for you alone, so it needs no administrator. \
  An earlier version is replaced, and your puzzles and settings stay as they are."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your puzzles and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is open. Close it, then press Retry." \
      /SD IDCANCEL IDRETRY +3
    SetErrorLevel 1
    Quit
  ${Loop}
!macroend

; Only what was installed, since a user may have saved puzzles beside it.
!macro RemoveProgram
  !insertmacro WaitUntilClosed solver_app.exe
  !insertmacro WaitUntilClosed solver_cli.exe
  ${If} ${FileExists} "$INSTDIR\_internal\wordsearch\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\solver_cli.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

; Runs an instruction with each extension in $2, and then tells Explorer.
!macro ForEachExtension INSTRUCTION
  ${WordFind} "${EXTENSIONS}" " " "#" $0
  ${For} $1 1 $0
    ${WordFind} "${EXTENSIONS}" " " "+$1" $2
    ${INSTRUCTION}
  ${Next}
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; the shortcut starts there, and so does the first file dialog
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  ; OpenWithProgids adds to the "Open with" menu, and leaves each type's usual program alone.
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegNone HKCU "${CLASSES}\${FILE_TYPE}" AllowSilentDefaultTakeOver ; means: never the default
  !insertmacro ForEachExtension 'WriteRegStr HKCU "${CLASSES}\$2\OpenWithProgids" "${FILE_TYPE}" ""'

  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro ForEachExtension 'DeleteRegValue HKCU "${CLASSES}\$2\OpenWithProgids" "${FILE_TYPE}"'
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
