// The one list of defences, from which the API, the command line and the pages are built.
#include "anonymize/defence.h"

namespace graphveil {

Defence kDegreeDefence();
Defence kDaDefence();
Defence kCaDefence();
Defence shuffleDefence();
Defence syntheticDefence();

const std::vector<Defence>& defenceList() {
  static const std::vector<Defence> list{
      kDegreeDefence(), kDaDefence(), kCaDefence(), shuffleDefence(), syntheticDefence(),
  };
  return list;
}

}  // namespace graphveil
