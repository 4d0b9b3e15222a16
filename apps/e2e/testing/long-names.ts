export const LONG_COUPLE = {
  bride_name: 'Syeda Nusrat Jahan Chowdhury',
  bride_name_bn: 'সৈয়দা নুসরাত জাহান চৌধুরী',
  groom_name: 'Khandaker Mohammad Tanvir Mahmuduzzaman',
  groom_name_bn: 'খন্দকার মোহাম্মদ তানভীর মাহমুদুজ্জামান',
};

export const LONG_HOSTS = {
  host_name_1: 'Alhaj Professor Dr. Mohammad Abdul Karim Chowdhury (Retired)',
  host_name_2: 'Begum Rokeya Sultana Wolfeschlegelsteinhausenbergerdorff',
};

export const LONG_GUEST = { name: 'বীর মুক্তিযোদ্ধা অধ্যাপক ড. মোহাম্মদ শামসুজ্জামান চৌধুরী' };
